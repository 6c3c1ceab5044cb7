file(GLOB networks CONFIGURE_DEPENDS nets/*.net)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/nets -DOUTPUT=${embedded}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/net/embed.cmake
  DEPENDS net/embed.cmake ${networks}
  VERBATIM)

add_library(amazons_eval STATIC
  evaluator.cpp explain.cpp classic/terms.cpp net/network_file.cpp net/policy.cpp
  simd/avx2.cpp simd/portable.cpp ${embedded})
target_link_libraries(amazons_eval PUBLIC amazons_engine)
