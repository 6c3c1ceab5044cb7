target_sources(amazons_protocol PRIVATE
  extensions.cpp gtp.cpp katago.cpp proof_commands.cpp puzzle_commands.cpp standard.cpp
  step_game.cpp steps.cpp)
