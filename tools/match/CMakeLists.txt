# The Elo statistics and the plot, which the trainer uses too.
add_library(amazons_match_stats STATIC
  stats/elo.cpp stats/plot.cpp stats/ratings.cpp stats/sprt.cpp)
target_link_libraries(amazons_match_stats PUBLIC amazons_engine PRIVATE fmt::fmt)

file(READ report/report.css report_css)
file(READ report/report.js report_js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/report.css report/report.js)
configure_file(report/page_code.cpp.in page_code.cpp @ONLY)

# A folder includes only from those above it.
add_library(amazons_match STATIC
  os/child_${AMAZONS_SYSTEM}.cpp os/command_${AMAZONS_SYSTEM}.cpp os/spawn_${AMAZONS_SYSTEM}.cpp
  model/clock.cpp model/openings.cpp model/schedule.cpp model/settings.cpp
  engines/botzone.cpp engines/engine.cpp engines/gtp.cpp engines/gtp_client.cpp engines/process.cpp
  engines/sau.cpp engines/search_figures.cpp engines/transcript.cpp engines/uci.cpp
  store/folder.cpp store/result_line.cpp store/settings_file.cpp
  report/export.cpp report/game_list.cpp report/history.cpp report/html.cpp report/merge.cpp
  report/ranking.cpp report/standings.cpp report/summary.cpp report/table.cpp report/wording.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/page_code.cpp
  play/book.cpp play/check.cpp play/progress.cpp play/referee.cpp play/resume.cpp play/runner.cpp
  play/seat.cpp)
target_link_libraries(amazons_match
  PUBLIC amazons_match_stats amazons_records amazons_search amazons_system Threads::Threads
  PRIVATE amazons_html fmt::fmt nlohmann_json::nlohmann_json $<$<BOOL:${WIN32}>:ntdll>)

add_executable(amazons-match
  cli/check_command.cpp cli/main.cpp cli/match_flags.cpp cli/openings_command.cpp
  cli/play_command.cpp cli/report_command.cpp cli/stats_command.cpp)
target_link_libraries(amazons-match PRIVATE amazons_flags amazons_match fmt::fmt)
install(TARGETS amazons-match)
