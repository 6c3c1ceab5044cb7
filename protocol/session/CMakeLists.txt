target_sources(amazons_session PRIVATE options.cpp session.cpp think_among.cpp)
