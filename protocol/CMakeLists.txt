# Each folder adds its own sources to one of these.

# What the contest files bundle. It needs only the standard library.
add_library(amazons_session STATIC)
target_link_libraries(amazons_session PUBLIC amazons_search Threads::Threads)

# The dialects that managers speak.
add_library(amazons_protocol STATIC)
target_link_libraries(amazons_protocol
  PUBLIC amazons_session
  PRIVATE amazons_puzzles amazons_records fmt::fmt nlohmann_json::nlohmann_json)

# The commands that people type.
add_library(amazons_people STATIC)
target_link_libraries(amazons_people
  PUBLIC amazons_records amazons_session
  PRIVATE amazons_html fmt::fmt nlohmann_json::nlohmann_json)

foreach(folder io html session gtp uci json contest bench solve play analyze)
  add_subdirectory(${folder})
endforeach()
if(TARGET Boost::program_options)
  add_subdirectory(cli)
endif()
