# Provides tact::tact (shared) and tact::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/tact-targets.cmake)
