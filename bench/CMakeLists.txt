find_package(benchmark REQUIRED)

add_executable(amazons-bench engine_bench.cpp puzzles_bench.cpp solver_bench.cpp)
target_link_libraries(amazons-bench PRIVATE amazons_puzzles amazons_search benchmark::benchmark_main)
