install(DIRECTORY settings DESTINATION ${CMAKE_INSTALL_DOCDIR})
if(WIN32)
  install(FILES settings/sau.cfg TYPE BIN RENAME amazons.cfg)
endif()

if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_library(amazons_rewrites STATIC rewrites.cpp)
target_include_directories(amazons_rewrites PUBLIC ${PROJECT_SOURCE_DIR})

add_executable(amazons-bundle bundle.cpp)
target_link_libraries(amazons-bundle PRIVATE amazons_rewrites)
target_compile_definitions(amazons-bundle PRIVATE AMAZONS_VERSION="${PROJECT_VERSION}")
set_target_properties(amazons-bundle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Compiled by itself too, so that the compiler's warnings and clang-tidy see it.
add_library(amazons_contest STATIC contest_main.cpp)
target_link_libraries(amazons_contest PRIVATE amazons_session)

set(engine_sources)
foreach(library engine eval endgame search session contest)
  get_target_property(folder amazons_${library} SOURCE_DIR)
  get_target_property(files amazons_${library} SOURCES)
  foreach(file ${files})
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${folder} NORMALIZE)
    list(APPEND engine_sources ${file})
  endforeach()
endforeach()
list(FILTER engine_sources INCLUDE REGEX "\\.cpp$")
# Each file embeds networks of its own, and a contest engine saves nothing.
list(FILTER engine_sources EXCLUDE REGEX "/(embedded|write_file|disk_[a-z]+)\\.cpp$")

set(headers)
foreach(folder engine eval search protocol tools/contest)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.hpp)
  list(APPEND headers ${found})
endforeach()

# Writes amazons-KIND.cpp with the networks for BOARDS, and without the OMITTED_KERNELS.
function(amazons_bundle kind)
  cmake_parse_arguments(BUNDLE "" "" "BOARDS;OMITTED_KERNELS" ${ARGN})
  set(sources ${engine_sources})
  set(omissions "")
  foreach(kernel ${BUNDLE_OMITTED_KERNELS})
    list(FILTER sources EXCLUDE REGEX "/isa/${kernel}\\.cpp$")
    string(APPEND omissions "const amazons::Kernel* amazons::${kernel}_kernel() { return nullptr; }\n")
  endforeach()
  file(CONFIGURE OUTPUT ${kind}_omissions.cpp
    CONTENT "#include \"eval/simd/kernel.hpp\"\n${omissions}")
  list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${kind}_omissions.cpp)

  set(networks ${CMAKE_CURRENT_BINARY_DIR}/${kind}_networks.cpp)
  list(TRANSFORM BUNDLE_BOARDS REPLACE ".+" "${PROJECT_SOURCE_DIR}/eval/nets/\\0.net")
  add_custom_command(
    OUTPUT ${PROJECT_BINARY_DIR}/amazons-${kind}.cpp
    COMMAND ${CMAKE_COMMAND} "-DNETWORKS=${BUNDLE_BOARDS}" -DOUTPUT=${networks}
            -P ${PROJECT_SOURCE_DIR}/eval/net/embed.cmake
    COMMAND amazons-bundle ${kind} ${PROJECT_BINARY_DIR}/amazons-${kind}.cpp ${PROJECT_SOURCE_DIR}
            ${sources} ${networks}
    DEPENDS amazons-bundle ${BUNDLE_BOARDS} ${sources} ${headers}
    COMMENT "Writing amazons-${kind}.cpp"
    VERBATIM)
endfunction()

amazons_bundle(contest BOARDS 8x8 10x10 OMITTED_KERNELS wasm)
# Every kernel adds to the time that the site takes to compile the file.
amazons_bundle(botzone BOARDS 8x8 OMITTED_KERNELS avx512_half avx512_vnni neon sse4 wasm)
add_custom_target(contest ALL
  DEPENDS ${PROJECT_BINARY_DIR}/amazons-contest.cpp ${PROJECT_BINARY_DIR}/amazons-botzone.cpp)
