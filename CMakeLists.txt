cmake_minimum_required(VERSION 3.20)
project(amazons VERSION 1.1.0 DESCRIPTION "An engine for the Game of the Amazons" LANGUAGES CXX)

# Inside another project, and for WebAssembly, the default is to build only the library.
set(standalone OFF)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT EMSCRIPTEN)
  set(standalone ON)
endif()

option(AMAZONS_LIBRARY "Build and install libamazons" ON)
option(AMAZONS_PROGRAMS "Build and install the programs (needs Boost)" ${standalone})
option(AMAZONS_TESTS "Build the tests (needs Boost.Test)" ${AMAZONS_PROGRAMS})
option(AMAZONS_BENCHMARKS "Build amazons-bench (needs Google Benchmark)" ${AMAZONS_PROGRAMS})
option(AMAZONS_FUZZ "Build the fuzz targets too (needs clang)" OFF)
option(AMAZONS_WERROR "Treat warnings as errors" OFF)
set(AMAZONS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(AMAZONS_COLD_FLAGS "$<$<CONFIG:Release>:-O1>" CACHE STRING "Flags for code outside the search")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  else()
    string(APPEND CMAKE_CXX_FLAGS " ${CMAKE_CXX_FLAGS_RELEASE}")  # for our folders alone
  endif()
endif()
# A release compiles each target as one file, so that its headers are read only once.
if(standalone AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # or Make would compile one library only after another
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The programs and the shared library are linked from the same objects. Without this flag, GCC would
# stop inlining the functions of position-independent code.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${AMAZONS_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
  add_compile_options(-Wno-restrict)  # GCC 12 wrongly reports it inside std::string
endif()
if(AMAZONS_SANITIZE)
  add_compile_options(-fsanitize=${AMAZONS_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${AMAZONS_SANITIZE})
endif()
if(AMAZONS_FUZZ)
  # Tracing every comparison would slow the tests that share this build several times over.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

# Names the files that hold the code for one system, as in stdio_posix.cpp.
if(WIN32)
  set(AMAZONS_SYSTEM windows)
else()
  set(AMAZONS_SYSTEM posix)
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
if(AMAZONS_PROGRAMS OR AMAZONS_TESTS)
  find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
elseif(NOT EMSCRIPTEN)
  find_package(Boost 1.74 QUIET COMPONENTS program_options)
endif()

# Without the programs, the other targets are still there for whoever names them.
set(on_demand)
if(NOT AMAZONS_PROGRAMS)
  set(on_demand EXCLUDE_FROM_ALL)
endif()

foreach(folder engine eval search/endgame search protocol tools/compat tools/contest)
  add_subdirectory(${folder} ${on_demand})
endforeach()
if(AMAZONS_LIBRARY)
  add_subdirectory(protocol/capi)
endif()
if(TARGET Boost::program_options)
  foreach(folder tools/match tools/train docs/man)
    add_subdirectory(${folder} ${on_demand})
  endforeach()
endif()

# Little time is spent in this code, and optimising it fully would take much.
foreach(target amazons amazons-bundle amazons-match amazons-train amazons_contest amazons_flags
    amazons_json amazons_library amazons_match amazons_people amazons_protocol amazons_records
    amazons_review amazons_rewrites amazons_session amazons_system)
  if(TARGET ${target} AND NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE ${AMAZONS_COLD_FLAGS})
  endif()
endforeach()

if(AMAZONS_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(AMAZONS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(AMAZONS_PROGRAMS)
  include(tools/packaging.cmake)
endif()
