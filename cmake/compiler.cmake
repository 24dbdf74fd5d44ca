# Settings for everything in this tree. None reaches a project that includes it.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(CCACHE_PROGRAM ccache)
  if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
  endif()
endif()

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TACT_WERROR})

add_compile_options(
  -ffp-contract=off # A fused multiply-add would change the bits from one processor to the next.
  -fno-semantic-interposition -ffunction-sections -fdata-sections
  -Wall -Wextra -Wvla -Wimplicit-fallthrough
  -Wno-missing-field-initializers) # The API's structs are meant to be filled in part.

if(TACT_SANITIZE)
  add_compile_options(-fsanitize=${TACT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(TACT_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${TACT_SANITIZE})
endif()
if(TACT_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link
    -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_LIST_DIR}/fuzz-ignore.txt)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

# What we ship links this, so that it loads on a host with an older libstdc++.
add_library(tact_runtime INTERFACE)
if(TACT_STATIC_RUNTIME AND NOT TACT_SANITIZE AND NOT APPLE)
  target_link_options(tact_runtime INTERFACE -static-libstdc++ -static-libgcc)
endif()

# What a C program must add to link the static library.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
