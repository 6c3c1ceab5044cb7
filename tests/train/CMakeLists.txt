amazons_test(train SOURCES training_test.cpp LIBRARIES amazons_training)
