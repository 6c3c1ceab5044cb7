add_executable(amazons-bundle bundle.cpp)
target_compile_definitions(amazons-bundle PRIVATE AMAZONS_VERSION="${PROJECT_VERSION}")
set_target_properties(amazons-bundle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Compiled by itself too, so that the compiler's warnings and clang-tidy see it.
add_library(amazons_contest STATIC contest_main.cpp)
target_link_libraries(amazons_contest PRIVATE amazons_session)

set(libraries
  amazons_engine amazons_eval amazons_endgame amazons_search amazons_session amazons_contest)
set(sources)
foreach(library ${libraries})
  get_target_property(folder ${library} SOURCE_DIR)
  get_target_property(files ${library} SOURCES)
  foreach(file ${files})
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${folder} NORMALIZE)
    list(APPEND sources ${file})
  endforeach()
endforeach()
list(FILTER sources INCLUDE REGEX "\\.cpp$")

# The libraries stand for their headers, and for the generated source that holds the networks.
set(bundle ${PROJECT_BINARY_DIR}/amazons-contest.cpp)
add_custom_command(
  OUTPUT ${bundle}
  COMMAND amazons-bundle ${bundle} ${PROJECT_SOURCE_DIR} ${sources}
  DEPENDS amazons-bundle ${libraries}
  VERBATIM)
if(CMAKE_CROSSCOMPILING)
  add_custom_target(contest DEPENDS ${bundle})
else()
  add_custom_target(contest ALL DEPENDS ${bundle})
endif()
