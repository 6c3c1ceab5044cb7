add_library(amazons_search STATIC
  alpha_beta.cpp baseline.cpp candidates.cpp deepening.cpp game_length.cpp handicap.cpp
  hash_table.cpp hindsight.cpp players.cpp root_proofs.cpp searcher.cpp thread_pool.cpp
  time_budget.cpp tuning.cpp)
target_link_libraries(amazons_search PUBLIC amazons_eval amazons_endgame Threads::Threads)
