amazons_test(endgame OUTSIDE_CASES
  SOURCES fill_test.cpp random_endings_test.cpp real_games_test.cpp solve_command_test.cpp
          solver_test.cpp
  LIBRARIES amazons_solve)
target_compile_options(test-endgame PRIVATE -O1)  # for the brute force
amazons_test(solver-threads SOURCES threads_test.cpp LIBRARIES amazons_endgame LABELS threads)
