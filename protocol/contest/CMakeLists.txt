target_sources(amazons_session PRIVATE botzone.cpp sau.cpp)
target_sources(amazons_protocol PRIVATE botzone_json.cpp)
