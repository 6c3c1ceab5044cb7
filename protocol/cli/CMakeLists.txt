target_sources(amazons_protocol PRIVATE serve.cpp)

# The layer over Boost.Program_options that all three programs use.
add_library(amazons_flags STATIC flags.cpp program.cpp startup_${AMAZONS_SYSTEM}.cpp)
target_link_libraries(amazons_flags PUBLIC amazons_engine PRIVATE Boost::program_options fmt::fmt)

add_executable(amazons
  analyze_command.cpp
  bench_command.cpp
  convert_command.cpp
  engine_flags.cpp
  main.cpp
  play_command.cpp
  puzzle_command.cpp
  serve_command.cpp
  solve_command.cpp)
target_link_libraries(amazons PRIVATE amazons_flags amazons_people amazons_protocol amazons_solve fmt::fmt)
install(TARGETS amazons)

if(WIN32)
  target_sources(amazons_flags INTERFACE startup_windows.rc)
  set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)  # see paths_windows.cpp
  target_sources(amazons_flags PRIVATE paths_windows.cpp)
  target_compile_definitions(amazons_flags PRIVATE AMAZONS_WRAPPER="__wrap_${widen}")
  target_link_options(amazons_flags INTERFACE LINKER:--wrap=${widen},--undefined=__wrap_${widen})
endif()
