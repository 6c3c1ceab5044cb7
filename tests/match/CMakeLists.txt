amazons_test(match-stats SOURCES stats_test.cpp LIBRARIES amazons_match_stats)

# These drive the program through a POSIX shell.
if(NOT UNIX)
  return()
endif()

add_executable(mock-engine mock_engine.cpp)
target_link_libraries(mock-engine PRIVATE amazons_engine nlohmann_json::nlohmann_json)
set_target_properties(mock-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

amazons_test(match
  SOURCES debugging_test.cpp folder_test.cpp harness.cpp openings_test.cpp parts_test.cpp
          protocols_test.cpp report_test.cpp tournament_test.cpp
  LIBRARIES amazons_match nlohmann_json::nlohmann_json
  LABELS threads)
find_package(Python3 3.10 COMPONENTS Interpreter)
target_compile_definitions(test-match PRIVATE
  AMAZONS_ENGINE="$<TARGET_FILE:amazons>"
  AMAZONS_PYTHON="${Python3_EXECUTABLE}"
  AMAZONS_MATCH_PROGRAM="$<TARGET_FILE:amazons-match>"
  AMAZONS_MOCK_ENGINE="$<TARGET_FILE:mock-engine>")
add_dependencies(test-match amazons amazons-match mock-engine)
