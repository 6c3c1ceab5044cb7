amazons_test(endgame SOURCES fill_test.cpp LIBRARIES amazons_endgame)
