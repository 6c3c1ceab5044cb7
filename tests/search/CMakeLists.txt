amazons_test(search SOURCES players_test.cpp LIBRARIES amazons_search)
amazons_test(threads SOURCES threads_test.cpp LIBRARIES amazons_search LABELS threads)
