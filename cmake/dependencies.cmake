# All but utf8proc are used as headers alone. Set CMAKE_PREFIX_PATH to find them elsewhere.

find_package(Threads REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)

# The core's own headers and all that they need: for the core and its tests.
add_library(tact_internals INTERFACE)
target_include_directories(tact_internals INTERFACE
  ${PROJECT_SOURCE_DIR}/capi ${PROJECT_SOURCE_DIR}/cpp/src)

function(tact_need_header name header)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  target_include_directories(tact_internals SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
endfunction()

tact_need_header(Boost boost/math/distributions/normal.hpp)
tact_need_header(FAST_FLOAT fast_float/fast_float.h)
tact_need_header(HIGHWAY hwy/highway.h)
tact_need_header(NLOHMANN_JSON nlohmann/json.hpp)
tact_need_header(UTF8PROC utf8proc.h)
tact_need_header(XXHASH xxhash.h)
