target_sources(amazons_engine PRIVATE
  disk_${AMAZONS_SYSTEM}.cpp read_file.cpp text.cpp write_file.cpp)

# For the programs only.
add_library(amazons_system STATIC EXCLUDE_FROM_ALL process_${AMAZONS_SYSTEM}.cpp progress.cpp)
target_link_libraries(amazons_system PUBLIC amazons_engine PRIVATE fmt::fmt Threads::Threads)
