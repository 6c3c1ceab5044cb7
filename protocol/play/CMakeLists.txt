target_sources(amazons_people PRIVATE board_view.cpp keys.cpp play.cpp table.cpp table_commands.cpp)
