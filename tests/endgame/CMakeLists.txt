amazons_test(endgame SOURCES fill_test.cpp real_games_test.cpp solver_test.cpp
             LIBRARIES amazons_endgame amazons_search)
