amazons_test(endgame SOURCES fill_test.cpp solver_test.cpp LIBRARIES amazons_endgame)
