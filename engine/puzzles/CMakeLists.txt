add_library(amazons_puzzles STATIC
  checkers.cpp crag.cpp grid.cpp jump_graph.cpp rooks.cpp
  trail_order.cpp trail_pairing.cpp trail_search.cpp trail_steps.cpp)
target_include_directories(amazons_puzzles PUBLIC ${PROJECT_SOURCE_DIR})
