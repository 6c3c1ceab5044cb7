add_library(amazons_engine STATIC
  bitboard.cpp fen.cpp files.cpp game.cpp movegen.cpp notation.cpp perft.cpp position.cpp text.cpp)
target_include_directories(amazons_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(amazons_engine PUBLIC AMAZONS_VERSION="${PROJECT_VERSION}")
