# The Elo statistics and the plot, which the trainer uses too.
add_library(amazons_match_stats STATIC
  stats/elo.cpp stats/plot.cpp stats/ratings.cpp stats/sprt.cpp)
target_link_libraries(amazons_match_stats PUBLIC amazons_engine PRIVATE fmt::fmt)

# A folder includes only from those above it.
add_library(amazons_match STATIC
  os/child_${AMAZONS_SYSTEM}.cpp os/command_${AMAZONS_SYSTEM}.cpp os/spawn_${AMAZONS_SYSTEM}.cpp
  model/clock.cpp model/openings.cpp model/schedule.cpp model/settings.cpp
  engines/botzone.cpp engines/engine.cpp engines/gtp.cpp engines/process.cpp engines/sau.cpp
  engines/uci.cpp
  store/folder.cpp store/formats.cpp
  report/html.cpp report/merge.cpp report/standings.cpp report/summary.cpp
  play/progress.cpp play/referee.cpp play/runner.cpp)
target_link_libraries(amazons_match
  PUBLIC amazons_endgame amazons_eval amazons_records amazons_match_stats amazons_system
         Threads::Threads
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

add_executable(amazons-match
  cli/main.cpp cli/match_flags.cpp cli/play_command.cpp cli/report_command.cpp
  cli/stats_command.cpp)
target_link_libraries(amazons-match PRIVATE amazons_flags amazons_match fmt::fmt)
install(TARGETS amazons-match)
