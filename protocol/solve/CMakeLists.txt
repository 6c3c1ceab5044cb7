target_sources(amazons_protocol PRIVATE answer.cpp)

# Apart, since its progress line needs a terminal.
add_library(amazons_solve STATIC EXCLUDE_FROM_ALL solve.cpp)
target_link_libraries(amazons_solve PUBLIC amazons_protocol amazons_system PRIVATE fmt::fmt)
