# The wheel's native part: the library, inside the package, and the command.
cmake_minimum_required(VERSION 3.25)
project(tact_wheel LANGUAGES C CXX)

set(TACT_CLI ON CACHE BOOL "")
add_subdirectory(../.. tact)

# A wheel holds no symlinks, so the library goes in under one name, on every system.
install(FILES $<TARGET_FILE:tact_shared> DESTINATION tact RENAME libtact.so)

# The command looks beside itself for simdjson, the one library that it cannot link statically.
install(TARGETS tact_cli RUNTIME DESTINATION tact_command)
install(CODE [[
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES $<TARGET_FILE:tact_cli> RESOLVED_DEPENDENCIES_VAR found
       PRE_INCLUDE_REGEXES simdjson PRE_EXCLUDE_REGEXES .)
  foreach(library IN LISTS found)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${CMAKE_INSTALL_PREFIX}/tact_command/${name})
  endforeach()
]])
