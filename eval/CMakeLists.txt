file(GLOB networks CONFIGURE_DEPENDS nets/*.net)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/nets -DOUTPUT=${embedded}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/net/embed.cmake
  DEPENDS net/embed.cmake ${networks}
  VERBATIM)

# Each of these compiles the kernel's headers anew, for its own instruction set.
set(kernels avx2 avx512 avx512_half avx512_vnni neon portable sse4 wasm)
list(TRANSFORM kernels REPLACE ".+" "simd/isa/\\0.cpp")
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(MINGW)  # which warns of how vectors are returned, though none leaves its kernel
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -Wno-psabi)
endif()

add_library(amazons_eval STATIC
  evaluator.cpp explain.cpp kernels.cpp win_chance.cpp classic/terms.cpp net/network_file.cpp
  net/packed.cpp net/policy.cpp ${kernels} ${embedded})
target_link_libraries(amazons_eval PUBLIC amazons_engine)
