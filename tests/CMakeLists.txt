find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)

# The tests take longer to compile than to run.
add_compile_options(-O0 $<$<CONFIG:Release>:-Wno-error>)

add_library(amazons_test_support STATIC
  support/main.cpp support/reference_board.cpp support/samples.cpp)
target_link_libraries(amazons_test_support PUBLIC amazons_engine Boost::unit_test_framework)
target_compile_definitions(amazons_test_support PRIVATE AMAZONS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(amazons_test_support PRIVATE -O1)  # for the reference board

add_custom_target(threaded-tests)

# Builds test-NAME from SOURCES and registers it. Label it "threads" to have it run under TSan.
# With OUTSIDE_CASES, each OUTSIDE_TEST_CASE runs in a second test, NAME-outside.
function(amazons_test name)
  cmake_parse_arguments(TEST OUTSIDE_CASES "" "SOURCES;LIBRARIES;LABELS" ${ARGN})
  add_executable(test-${name} ${TEST_SOURCES})
  target_link_libraries(test-${name} PRIVATE amazons_test_support ${TEST_LIBRARIES})
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(TEST_OUTSIDE_CASES)
    add_test(NAME ${name} COMMAND test-${name} --run_test=!@outside)
    add_test(NAME ${name}-outside COMMAND test-${name} --run_test=@outside)
    set_tests_properties(${name}-outside PROPERTIES
      LABELS "${TEST_LABELS}" TIMEOUT 600 SKIP_REGULAR_EXPRESSION SKIPPED)
  else()
    add_test(NAME ${name} COMMAND test-${name})
  endif()
  set_tests_properties(${name} PROPERTIES LABELS "${TEST_LABELS}" TIMEOUT 600)
  if(threads IN_LIST TEST_LABELS)
    add_dependencies(threaded-tests test-${name})
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
if(NOT AMAZONS_FUZZ)
  list(REMOVE_ITEM suites ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/CMakeLists.txt)
endif()
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
