# The libraries by the names that release 1.0.0 gave them.
amazons_test(old-program SOURCES old_program.cpp LIBRARIES
  amazons_endgame amazons_engine amazons_eval amazons_people amazons_protocol amazons_puzzles
  amazons_records amazons_search amazons_session)
target_compile_options(test-old-program PRIVATE -Wno-deprecated-declarations)

add_test(NAME old-headers
  COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -Wall -Werror
          "-I$<JOIN:$<TARGET_PROPERTY:test-old-program,INCLUDE_DIRECTORIES>,;-I>"
          ${CMAKE_CURRENT_SOURCE_DIR}/old_headers.cpp
  COMMAND_EXPAND_LISTS)
set_tests_properties(old-headers PROPERTIES TIMEOUT 600)
