find_package(CLI11 REQUIRED)
find_package(simdjson REQUIRED)

# All but main(), so that the fuzzer can link it. Of the core it sees tact.h alone.
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/(main|command_line)\\.cpp$")
add_library(tact_cli_lib STATIC ${cli_sources})
target_include_directories(tact_cli_lib PUBLIC src)
target_include_directories(tact_cli_lib SYSTEM PRIVATE
  ${FAST_FLOAT_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_link_libraries(tact_cli_lib PUBLIC tact::static PRIVATE simdjson::simdjson)

add_executable(tact_cli src/main.cpp src/command_line.cpp)
target_link_libraries(tact_cli PRIVATE tact_cli_lib CLI11::CLI11 tact_runtime)
# A package may put libsimdjson beside the command. The build uses the same path, since CMake's
# placeholder for it would search the current directory.
set_target_properties(tact_cli PROPERTIES OUTPUT_NAME tact
  INSTALL_RPATH "$ORIGIN" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
# CLI11 is slow to optimise fully. At -O0, the linker would take this file's slow copies of the
# standard library's templates for the whole program.
set_source_files_properties(src/command_line.cpp PROPERTIES
  COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)

if(TACT_INSTALL)
  install(TARGETS tact_cli)
endif()
