include(CMakePackageConfigHelpers)

install(TARGETS tact_shared tact_static EXPORT tact)
install(FILES capi/tact.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tact)
install(EXPORT tact NAMESPACE tact:: FILE tact-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(tact-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/tact-config.cmake ${PROJECT_BINARY_DIR}/tact-config-version.cmake
        DESTINATION ${package_dir})

# tact.pc names its folders relative to itself, so that an installed tree can be moved.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
           BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR} OUTPUT_VARIABLE libdir_to_includedir)
list(TRANSFORM cxx_runtime PREPEND -l OUTPUT_VARIABLE cxx_runtime_flags)
list(JOIN cxx_runtime_flags " " cxx_runtime_flags)
configure_file(cmake/tact.pc.in tact.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tact.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
