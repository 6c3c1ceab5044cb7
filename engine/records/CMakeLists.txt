if(NOT TARGET uchardet::uchardet)
  find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
  find_library(UCHARDET_LIBRARY uchardet REQUIRED)
  add_library(uchardet::uchardet UNKNOWN IMPORTED GLOBAL)
  set_target_properties(uchardet::uchardet PROPERTIES
    IMPORTED_LOCATION ${UCHARDET_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${UCHARDET_INCLUDE_DIR})
endif()

add_library(amazons_records STATIC
  ccgc.cpp comments.cpp dates.cpp decimal.cpp encoding.cpp formats.cpp json.cpp json_reader.cpp
  json_syntax.cpp ludii.cpp move_block.cpp move_text.cpp notes.cpp number_moves.cpp pgn.cpp
  record.cpp records.cpp replay.cpp sgf.cpp sgf_notes.cpp sgf_points.cpp sgf_reader.cpp
  sgf_syntax.cpp text_reader.cpp training_games.cpp transcode_${AMAZONS_SYSTEM}.cpp)
target_link_libraries(amazons_records
  PUBLIC amazons_engine
  PRIVATE nlohmann_json::nlohmann_json uchardet::uchardet)

if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_link_libraries(amazons_records PRIVATE Iconv::Iconv)
endif()
