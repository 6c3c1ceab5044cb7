amazons_test(eval SOURCES classic_test.cpp inputs_test.cpp network_test.cpp LIBRARIES amazons_eval)
