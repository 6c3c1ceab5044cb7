add_library(amazons_endgame STATIC
  counter.cpp dead_ends.cpp ending.cpp fill.cpp fill_order.cpp fill_search.cpp fingerprint.cpp
  last_squares.cpp proof_moves.cpp proof_order.cpp proof_search.cpp proof_sums.cpp proof_table.cpp
  proof_team.cpp proof_tries.cpp region.cpp solver.cpp)
target_link_libraries(amazons_endgame PUBLIC amazons_eval Threads::Threads)
