target_sources(amazons_session PRIVATE channel.cpp stdio.cpp)
target_sources(amazons_protocol PRIVATE diagram.cpp)
target_sources(amazons_people PRIVATE record_files.cpp terminal.cpp wording.cpp)
