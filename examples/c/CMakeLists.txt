# A C project that uses tact: an installed one, or the one in the git repository at TACT_URL.
cmake_minimum_required(VERSION 3.25)
project(vote LANGUAGES C)

if(TACT_URL)
  include(FetchContent)
  FetchContent_Declare(tact GIT_REPOSITORY ${TACT_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(tact)
else()
  find_package(tact 0.1 REQUIRED)
endif()

add_executable(vote vote.c)
target_link_libraries(vote PRIVATE tact::tact)

add_executable(vote_static vote.c)
target_link_libraries(vote_static PRIVATE tact::static)
