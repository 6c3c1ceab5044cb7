# Apart from the dialects, as the C interface runs it too.
add_library(amazons_search_bench STATIC bench.cpp)
target_link_libraries(amazons_search_bench PUBLIC amazons_session)

target_sources(amazons_protocol PRIVATE report.cpp)
target_link_libraries(amazons_protocol PUBLIC amazons_search_bench)
target_compile_definitions(amazons_protocol PRIVATE
  "AMAZONS_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, $<CONFIG>\"")
