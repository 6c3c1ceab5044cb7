amazons_test(records SOURCES reading_test.cpp whole_test.cpp writing_test.cpp
  LIBRARIES amazons_records OUTSIDE_CASES)
