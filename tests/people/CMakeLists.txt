amazons_test(people SOURCES analyze_test.cpp operator_test.cpp play_test.cpp LIBRARIES amazons_people)
amazons_test(terminal SOURCES terminal_test.cpp LIBRARIES amazons_people LABELS threads)
