target_sources(amazons_protocol PRIVATE
  candidates.cpp extensions.cpp gogui.cpp gtp.cpp katago.cpp katago_analysis.cpp katago_settings.cpp
  katago_text.cpp proof_commands.cpp puzzle_commands.cpp standard.cpp step_game.cpp steps.cpp
  values.cpp)
