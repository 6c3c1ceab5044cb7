# Builds fuzz-NAME, and a test that runs it once on each of its seeds.
function(amazons_fuzz name)
  add_executable(fuzz-${name} ${name}_fuzz.cpp)
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzz-${name} COMMAND fuzz-${name} -runs=0 ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
endfunction()

amazons_fuzz(dialects amazons_people amazons_protocol)
amazons_fuzz(notation amazons_engine)
amazons_fuzz(puzzles amazons_protocol)
amazons_fuzz(queries amazons_json nlohmann_json::nlohmann_json)
amazons_fuzz(records amazons_records)
amazons_fuzz(replies amazons_match)
amazons_fuzz(stored amazons_match amazons_session amazons_training)
target_compile_definitions(fuzz-stored PRIVATE
  AMAZONS_FIRST_NETWORK="${PROJECT_SOURCE_DIR}/tests/eval/data/v1.net")
