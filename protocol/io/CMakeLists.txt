target_sources(amazons_session PRIVATE channel.cpp stdio_${AMAZONS_SYSTEM}.cpp)
target_sources(amazons_protocol PRIVATE diagram.cpp)
target_sources(amazons_people PRIVATE
  line_editor_${AMAZONS_SYSTEM}.cpp mouse.cpp record_files.cpp terminal.cpp
  terminal_${AMAZONS_SYSTEM}.cpp wording.cpp)
if(NOT WIN32)  # whose console has a line editor of its own
  target_link_libraries(amazons_people PRIVATE edit)
endif()
target_link_libraries(amazons_people PUBLIC amazons_system)
