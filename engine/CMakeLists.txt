add_library(amazons_engine STATIC bitboard.cpp game.cpp movegen.cpp names.cpp perft.cpp position.cpp
  symmetry.cpp)
target_include_directories(amazons_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(amazons_engine PUBLIC AMAZONS_VERSION="${PROJECT_VERSION}")

foreach(folder support notation puzzles records)
  add_subdirectory(${folder})
endforeach()
