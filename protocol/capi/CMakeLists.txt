# WebAssembly is linked into one module.
if(EMSCRIPTEN)
  set(kind STATIC)
else()
  set(kind SHARED)
endif()

add_library(amazons_library ${kind} amazons.cpp handle.cpp)
add_library(amazons::amazons ALIAS amazons_library)
target_link_libraries(amazons_library PRIVATE amazons_json amazons_records amazons_search_bench)
target_include_directories(amazons_library INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(amazons_library PROPERTIES
  OUTPUT_NAME amazons EXPORT_NAME amazons DEFINE_SYMBOL AMAZONS_EXPORTS
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
  return()
elseif(APPLE)
  target_link_options(amazons_library PRIVATE "LINKER:-exported_symbol,_amazons_*")
elseif(UNIX)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(amazons_library PRIVATE LINKER:--version-script=${exports})
  set_target_properties(amazons_library PROPERTIES LINK_DEPENDS ${exports})
endif()

install(TARGETS amazons_library EXPORT amazons)
install(DIRECTORY include/ TYPE INCLUDE)

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/amazons)
install(EXPORT amazons NAMESPACE amazons:: FILE amazonsConfig.cmake DESTINATION ${package})
write_basic_package_version_file(amazonsConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/amazonsConfigVersion.cmake DESTINATION ${package})

# Its paths are relative, so that they hold under any prefix and in an unpacked archive.
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(amazons.pc.in amazons.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/amazons.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
