amazons_test(search
  SOURCES handicap_test.cpp hindsight_test.cpp players_test.cpp proofs_test.cpp
  LIBRARIES amazons_search)
amazons_test(threads SOURCES threads_test.cpp LIBRARIES amazons_search LABELS threads)
amazons_test(session SOURCES session_test.cpp LIBRARIES amazons_session LABELS threads)
