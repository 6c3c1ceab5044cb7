target_sources(amazons_session PRIVATE options.cpp session.cpp settings_file.cpp)
