add_library(amazons_endgame STATIC
  dead_ends.cpp ending.cpp fill.cpp fill_order.cpp fill_search.cpp proof_order.cpp proof_search.cpp region.cpp
  solver.cpp)
target_link_libraries(amazons_endgame PUBLIC amazons_eval)
