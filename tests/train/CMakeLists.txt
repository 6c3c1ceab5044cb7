amazons_test(train SOURCES training_test.cpp LIBRARIES amazons_training)
amazons_test(self-play SOURCES games_test.cpp loop_test.cpp LIBRARIES amazons_training LABELS threads)

add_test(NAME train-commands
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/commands_test.sh $<TARGET_FILE:amazons-train>)
set_tests_properties(train-commands PROPERTIES TIMEOUT 600)
