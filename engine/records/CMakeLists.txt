find_package(Iconv REQUIRED)

add_library(amazons_records STATIC
  ccgc.cpp comments.cpp encoding.cpp formats.cpp move_text.cpp pgn.cpp record.cpp records.cpp
  replay.cpp sgf.cpp sgf_reader.cpp sgf_syntax.cpp text_reader.cpp)
target_link_libraries(amazons_records PUBLIC amazons_engine PRIVATE Iconv::Iconv)
