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
amazons_fuzz(records amazons_records)
amazons_fuzz(replies amazons_match)
amazons_fuzz(stored amazons_match amazons_session amazons_training)
