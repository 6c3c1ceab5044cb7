# The engine's C interface as WebAssembly. tools/web/build configures this with Emscripten.
cmake_minimum_required(VERSION 3.20)
project(amazons_web LANGUAGES CXX)

add_compile_options(-msimd128 -fwasm-exceptions)
set(CMAKE_CXX_COMPILE_OPTIONS_PIC "")  # all of it goes into one module

include(../toolchains/libraries.cmake)
provide(Threads Threads::Threads)
add_subdirectory(../.. amazons EXCLUDE_FROM_ALL)
target_compile_options(amazons_endgame PUBLIC -fexperimental-library)
foreach(target amazons_records amazons_json amazons_library)
  target_compile_options(${target} PRIVATE -Os)  # nobody waits for these
endforeach()

set(functions version new free error set_option query convert bench)
list(TRANSFORM functions PREPEND _amazons_)
list(JOIN functions , functions)

add_link_options(
  --no-entry -fwasm-exceptions -Wl,--strip-all
  # The code is optimized already. A higher level would only add Binaryen's passes, and conda-forge
  # pairs Emscripten with a Binaryen that is too old for them.
  -O1 -Wno-version-check
  # With assertions, the C library that comes ready-made will do, which saves minutes of compiling.
  -sASSERTIONS=1 -sSTACK_OVERFLOW_CHECK=0
  # The stack is that of a native thread. It lies first, so that an overflow traps.
  -sSTACK_SIZE=8MB -Wl,--stack-first -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=8MB
  -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_FUNCTIONS=_malloc,_free,${functions} -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)

# Two modules, since relaxed SIMD has a dot product of bytes but not every browser has relaxed
# SIMD. The kernel compiled here is linked in place of the library's.
add_executable(relaxed ../../eval/simd/isa/wasm.cpp)
target_compile_features(relaxed PRIVATE cxx_std_20)
target_compile_options(relaxed PRIVATE -mrelaxed-simd)
target_link_libraries(relaxed PRIVATE amazons::amazons amazons_eval)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(plain ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(plain PRIVATE amazons::amazons)

add_custom_target(engines DEPENDS relaxed plain)
