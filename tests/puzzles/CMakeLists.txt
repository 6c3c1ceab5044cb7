amazons_test(puzzles OUTSIDE_CASES
  SOURCES oracles.cpp puzzle_commands_test.cpp solvers_test.cpp
          ${PROJECT_SOURCE_DIR}/protocol/gtp/puzzle_commands.cpp
  LIBRARIES amazons_puzzles nlohmann_json::nlohmann_json)
