amazons_test(time-budget SOURCES time_budget_test.cpp LIBRARIES amazons_session)
amazons_test(protocol
  SOURCES contest_dialects_test.cpp conversation.cpp gtp_test.cpp guis_test.cpp levels_test.cpp
          steps_test.cpp uci_answers_test.cpp uci_test.cpp
  LIBRARIES amazons_protocol LABELS threads)

add_test(NAME command-line
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command_line_test.sh $<TARGET_FILE:amazons>
          "${AMAZONS_SANITIZE}")
add_test(NAME botzone-suspension
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/botzone_suspension_test.sh $<TARGET_FILE:amazons>)
set_tests_properties(command-line PROPERTIES TIMEOUT 600)

amazons_test(quarry SOURCES conversation.cpp quarry_test.cpp LIBRARIES amazons_protocol LABELS quarry)
add_dependencies(test-quarry amazons)
set_tests_properties(quarry PROPERTIES
  ENVIRONMENT AMAZONS_ENGINE=$<TARGET_FILE:amazons> SKIP_REGULAR_EXPRESSION "SKIPPED")
