target_sources(amazons_engine PRIVATE fen.cpp moves.cpp)
