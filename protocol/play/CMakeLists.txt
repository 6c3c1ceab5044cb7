target_sources(amazons_people PRIVATE
  autosave.cpp board_view.cpp clocks.cpp computer.cpp play.cpp played_game.cpp saved_game.cpp
  table.cpp table_commands.cpp table_files.cpp typed_move.cpp)
