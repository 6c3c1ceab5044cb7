target_sources(amazons_engine PRIVATE files.cpp text.cpp)
