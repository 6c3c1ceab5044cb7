amazons_test(match-stats SOURCES stats_test.cpp LIBRARIES amazons_match_stats)

# These drive the program through a POSIX shell.
if(NOT UNIX)
  return()
endif()

add_executable(mock-engine mock_engine.cpp)
target_link_libraries(mock-engine PRIVATE amazons_engine nlohmann_json::nlohmann_json)
set_target_properties(mock-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

amazons_test(match
  SOURCES folder_test.cpp harness.cpp parts_test.cpp protocols_test.cpp tournament_test.cpp
  LIBRARIES amazons_match
  LABELS threads)
target_compile_definitions(test-match PRIVATE
  AMAZONS_MATCH_PROGRAM="$<TARGET_FILE:amazons-match>"
  AMAZONS_MOCK_ENGINE="$<TARGET_FILE:mock-engine>")
add_dependencies(test-match amazons-match mock-engine)
