target_sources(amazons_session PRIVATE channel.cpp stdio_${AMAZONS_SYSTEM}.cpp)
target_sources(amazons_protocol PRIVATE diagram.cpp)
target_sources(amazons_people PRIVATE record_files.cpp terminal.cpp wording.cpp)
target_link_libraries(amazons_people PUBLIC amazons_system)
