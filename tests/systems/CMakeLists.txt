# windows_test.sh needs a cross-compiler and Wine, so only .ci/run calls it.
amazons_test(bundler SOURCES rewrites_test.cpp LIBRARIES amazons_rewrites)
amazons_test(stand-ins SOURCES stand_ins_test.cpp)

foreach(kind contest botzone)
  add_test(NAME ${kind}-file
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${kind}_file_test.sh ${CMAKE_CXX_COMPILER}
            ${PROJECT_BINARY_DIR})
  set_tests_properties(${kind}-file PROPERTIES TIMEOUT 1200 LABELS slow)
endforeach()
