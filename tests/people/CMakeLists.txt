if(NOT TARGET amazons_people)
  add_subdirectory(${PROJECT_SOURCE_DIR}/protocol/people ${PROJECT_BINARY_DIR}/protocol/people)
endif()
amazons_test(people SOURCES analyze_test.cpp play_test.cpp LIBRARIES amazons_people)
