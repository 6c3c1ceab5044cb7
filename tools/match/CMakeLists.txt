add_library(amazons_match_stats STATIC stats/elo.cpp stats/ratings.cpp stats/sprt.cpp)
target_include_directories(amazons_match_stats PUBLIC ${PROJECT_SOURCE_DIR})

# The runner needs POSIX processes.
if(NOT UNIX)
  return()
endif()

add_library(amazons_match STATIC
  engines/botzone.cpp engines/engine.cpp engines/gtp.cpp engines/process.cpp engines/sau.cpp
  engines/uci.cpp
  clock.cpp files.cpp folder.cpp formats.cpp html.cpp merge.cpp openings.cpp plot.cpp posix.cpp
  progress.cpp
  referee.cpp runner.cpp schedule.cpp settings.cpp shell_words.cpp standings.cpp summary.cpp)
target_link_libraries(amazons_match
  PUBLIC amazons_endgame amazons_records amazons_match_stats Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json)

add_executable(amazons-match command_line.cpp flags.cpp main.cpp)
target_link_libraries(amazons-match PRIVATE amazons_match Boost::program_options)
install(TARGETS amazons-match)
