# This system, with clang and the libc++ in LIBCXX: the compiler and the library of macOS.
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES LIBCXX)
set(CMAKE_CXX_FLAGS_INIT "-fexperimental-library -nostdinc++ -isystem ${LIBCXX}/include/c++/v1")
# Boost 1.74 does not know that libc++ has dropped std::unary_function.
string(APPEND CMAKE_CXX_FLAGS_INIT " -DBOOST_NO_CXX98_FUNCTION_BASE")
set(CMAKE_CXX_STANDARD_LIBRARIES
  "-nostdlib++ ${LIBCXX}/lib/libc++experimental.a ${LIBCXX}/lib/libc++.a")
