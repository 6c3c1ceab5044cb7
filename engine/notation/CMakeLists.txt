target_sources(amazons_engine PRIVATE botzone.cpp fen.cpp go.cpp moves.cpp sau.cpp setup.cpp)
