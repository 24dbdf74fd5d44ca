# Tests spend more time in the compiler than running, so only the core is optimised.
add_compile_options(-O0)

find_package(GTest REQUIRED)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(tact_test_support STATIC ${support})
target_include_directories(tact_test_support PUBLIC .)
target_compile_definitions(tact_test_support PRIVATE TACT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(tact_test_support PUBLIC tact::static tact_internals GTest::gmock)

add_custom_target(tests)
function(tact_test_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tact_test_support GTest::gmock_main)
endfunction()
function(tact_add_test name)
  add_test(NAME ${name} COMMAND ${name} ${ARGN})
  add_dependencies(tests ${name})
endfunction()

# Each file is a target, to be built alone. `tests` compiles them as one unit, which is several
# times quicker, apart from one that replaces operator new.
file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source STEM name)
  tact_test_program(${name} ${source})
  if(name STREQUAL allocation_test)
    tact_add_test(${name} --gtest_brief=1)
  else()
    target_compile_definitions(${name} PRIVATE TACT_ALSO_IN_ALL_TESTS)
    list(APPEND joined_sources ${source})
  endif()
endforeach()
tact_test_program(all_tests ${joined_sources})
set_target_properties(all_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_target_properties(tact_test_support PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
tact_add_test(all_tests --gtest_brief=1)

add_executable(digest digest.cpp)
target_link_libraries(digest PRIVATE tact_test_support)
add_executable(write_fixtures fixtures/write.cpp)
target_link_libraries(write_fixtures PRIVATE tact_test_support)

add_executable(example_vote ../examples/c/vote.c)
target_link_libraries(example_vote PRIVATE tact::tact)
tact_add_test(example_vote)
set_tests_properties(example_vote PROPERTIES PASS_REGULAR_EXPRESSION "The answer is 3/4, [^\n]*\n$")

add_executable(example_dlopen ../examples/c/dlopen.c)
target_link_libraries(example_dlopen PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(example_dlopen tact_shared)
tact_add_test(example_dlopen $<TARGET_FILE:tact_shared>)
set_tests_properties(example_dlopen PROPERTIES
  PASS_REGULAR_EXPRESSION "^-1.414 0.000 0.000 1.414\n$")

if(TACT_SANITIZE) # The library needs the C++ half of the sanitizer's runtime.
  set_target_properties(example_vote example_dlopen PROPERTIES LINKER_LANGUAGE CXX)
endif()

if(TACT_FUZZERS)
  add_executable(fuzz_library fuzz/library.cpp)
  target_link_libraries(fuzz_library PRIVATE tact_test_support -fsanitize=fuzzer)
  add_custom_target(fuzzers DEPENDS fuzz_library)
  if(TACT_CLI)
    add_executable(fuzz_sample_file ../bindings/cli/fuzz/sample_file.cpp)
    target_link_libraries(fuzz_sample_file PRIVATE tact_cli_lib -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_sample_file)
  endif()
endif()
