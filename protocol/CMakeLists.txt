# The part that the contest file bundles. It needs only the standard library.
add_library(amazons_session STATIC
  botzone.cpp channel.cpp options.cpp process.cpp sau.cpp session.cpp think_among.cpp)
target_link_libraries(amazons_session PUBLIC amazons_search Threads::Threads)

add_library(amazons_protocol STATIC
  bench.cpp botzone_json.cpp diagram.cpp gtp.cpp gtp_extensions.cpp gtp_katago.cpp
  gtp_standard.cpp gtp_steps.cpp proof_commands.cpp puzzle_commands.cpp serve.cpp step_game.cpp
  uci.cpp uci_text.cpp)
target_link_libraries(amazons_protocol
  PUBLIC amazons_session
  PRIVATE amazons_endgame amazons_puzzles amazons_records nlohmann_json::nlohmann_json)

add_subdirectory(people)

add_executable(amazons command_line.cpp main.cpp subcommands.cpp)
target_link_libraries(amazons PRIVATE amazons_people amazons_protocol Boost::program_options)
install(TARGETS amazons)
add_subdirectory(../tools/contest ${PROJECT_BINARY_DIR}/tools/contest)
