if(NOT AMAZONS_LIBRARY)
  return()
endif()

amazons_test(library SOURCES capi_test.cpp LIBRARIES amazons::amazons Threads::Threads LABELS threads)

# These build programs as a user would, without this build's instrumentation or toolchain.
if(AMAZONS_SANITIZE OR AMAZONS_FUZZ OR CMAKE_CROSSCOMPILING OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()
add_test(NAME library-installed
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/installed_test.sh ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
add_test(NAME library-fetched
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/fetched_test.sh ${CMAKE_CXX_COMPILER})
set_tests_properties(library-installed PROPERTIES TIMEOUT 600)
set_tests_properties(library-fetched PROPERTIES TIMEOUT 1200 LABELS slow)
