cmake_minimum_required(VERSION 3.25)

file(STRINGS capi/tact.h version REGEX "^#define TACT_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(tact VERSION ${version} LANGUAGES C CXX
        DESCRIPTION "Vote on a language model's answers, trusting confidence as far as it has earned")

option(TACT_CLI "Build the tact command" ${PROJECT_IS_TOP_LEVEL})
option(TACT_INSTALL "Generate install rules" ${PROJECT_IS_TOP_LEVEL})
option(TACT_WERROR "Treat warnings as errors" ${PROJECT_IS_TOP_LEVEL})
option(TACT_STATIC_RUNTIME "Link libstdc++ into the shared library and the command" ON)
option(TACT_TESTS "Add the tests, as the target `tests`" OFF)
option(TACT_FUZZERS "Add the libFuzzer programs, as the target `fuzzers` (needs Clang)" OFF)
set(TACT_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

# The core, compiled once for both libraries. A unity build makes one unit of each stage.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/src/*.cpp capi/src/*.cpp)
add_library(tact_core OBJECT ${sources})
target_link_libraries(tact_core PRIVATE tact_internals)
set_target_properties(tact_core PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME stage)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${stage})
endforeach()

add_library(tact_shared SHARED $<TARGET_OBJECTS:tact_core>)
add_library(tact::tact ALIAS tact_shared)
target_link_libraries(tact_shared PRIVATE ${UTF8PROC_LIBRARY} Threads::Threads tact_runtime)
set_target_properties(tact_shared PROPERTIES
  EXPORT_NAME tact VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(APPLE)
  target_link_options(tact_shared PRIVATE "LINKER:-exported_symbol,_tact_*")
else()
  set(version_script ${PROJECT_SOURCE_DIR}/capi/tact.map)
  target_link_options(tact_shared PRIVATE LINKER:--version-script=${version_script},--gc-sections)
  if(NOT TACT_SANITIZE) # A sanitizer's runtime is linked into the program.
    target_link_options(tact_shared PRIVATE LINKER:--no-undefined)
  endif()
  set_target_properties(tact_shared PROPERTIES LINK_DEPENDS ${version_script})
endif()

add_library(tact_static STATIC $<TARGET_OBJECTS:tact_core>)
add_library(tact::static ALIAS tact_static)
target_link_libraries(tact_static INTERFACE
  $<BUILD_INTERFACE:${UTF8PROC_LIBRARY}> $<INSTALL_INTERFACE:utf8proc> Threads::Threads
  "$<$<LINK_LANGUAGE:C>:${cxx_runtime}>")
set_target_properties(tact_static PROPERTIES EXPORT_NAME static)

foreach(library tact_shared tact_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME tact)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/capi> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

if(TACT_INSTALL)
  include(cmake/install.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
  file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
  foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(bench_${name} PRIVATE tact::static tact_internals)
  endforeach()
endif()
if(TACT_CLI)
  add_subdirectory(bindings/cli)
  set_target_properties(tact_cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
if(TACT_TESTS OR TACT_FUZZERS)
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
