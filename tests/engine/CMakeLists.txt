amazons_test(engine SOURCES files_test.cpp layering_test.cpp notation_test.cpp rules_test.cpp)
amazons_test(deep-perft SOURCES deep_perft_test.cpp LABELS slow)
