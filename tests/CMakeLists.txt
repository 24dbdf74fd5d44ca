# Tests spend more time in the compiler than running, so only the core is optimised.
add_compile_options(-O0)

if(TACT_TESTS)
  find_package(GTest REQUIRED)
  add_custom_target(tests)

  file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
  add_library(tact_test_support STATIC ${support})
  target_include_directories(tact_test_support PUBLIC .)
  target_compile_definitions(tact_test_support PRIVATE TACT_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(tact_test_support PUBLIC tact::static tact_internals GTest::gmock_main)

  # One program a file, so that each can be built alone.
  file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
  foreach(source IN LISTS test_sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE tact_test_support)
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
    add_dependencies(tests ${name})
  endforeach()
endif()
