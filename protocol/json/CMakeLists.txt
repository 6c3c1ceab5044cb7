# Queries and answers, which the C interface offers too.
add_library(amazons_json STATIC answer.cpp query.cpp)
target_link_libraries(amazons_json
  PUBLIC amazons_session
  PRIVATE amazons_review nlohmann_json::nlohmann_json)

target_sources(amazons_protocol PRIVATE queue.cpp server.cpp)
target_link_libraries(amazons_protocol PRIVATE amazons_json)
