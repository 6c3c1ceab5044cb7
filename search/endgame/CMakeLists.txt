add_library(amazons_endgame STATIC dead_ends.cpp fill.cpp fill_search.cpp region.cpp)
target_link_libraries(amazons_endgame PUBLIC amazons_engine)
