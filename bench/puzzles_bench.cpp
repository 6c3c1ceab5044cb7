#include <benchmark/benchmark.h>

#include "engine/puzzles/checkers.hpp"
#include "engine/puzzles/crag.hpp"
#include "engine/puzzles/rooks.hpp"
#include "tests/puzzles/boards.hpp"

namespace amazons {
namespace {

void time_checkers(benchmark::State& state, const testing::CheckersBoard& board) {
  while (state.KeepRunning()) {
    const puzzles::CaptureChain chain = longest_capture(board.side, board.king, board.men);
    state.counters["captures"] = chain.upper_bound;
    if (!chain.proved()) state.SkipWithError("unproved");
  }
}

void puzzle_checkers_board(benchmark::State& state) {
  Random random(state.range(2));
  const double density = static_cast<double>(state.range(1)) / 100;
  time_checkers(state, testing::random_checkers(static_cast<int>(state.range(0)), density, random));
}
BENCHMARK(puzzle_checkers_board)
    ->ArgNames({"side", "percent", "seed"})
    ->ArgsProduct({{16, 20, 50, 1000}, {100}, {1, 2}})
    ->ArgsProduct({{50}, {60, 70, 80, 90, 95}, {1, 2}})
    ->Unit(benchmark::kMillisecond);

void puzzle_checkers_rooms(benchmark::State& state) {
  Random random(1);
  time_checkers(state, testing::checkers_rooms(4, random));
}
BENCHMARK(puzzle_checkers_rooms)->Unit(benchmark::kMillisecond);

void puzzle_rooks_scattered(benchmark::State& state) {
  const testing::RooksBoard board = testing::scattered_rooks(state.range(0), puzzles::kMaxSide);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(count_safe_squares(board.side, board.friends, board.enemies));
  }
  state.SetComplexityN(state.range(0));
}
BENCHMARK(puzzle_rooks_scattered)
    ->RangeMultiplier(10)
    ->Range(1000, puzzles::kMaxPieces)
    ->Complexity(benchmark::oNLogN)
    ->Unit(benchmark::kMillisecond);

void puzzle_crag_13_rolls(benchmark::State& state) {
  Random random(1);
  std::vector<puzzles::Roll> rolls(puzzles::kCategoryCount);
  for (puzzles::Roll& roll : rolls) {
    for (int& die : roll) die = 1 + static_cast<int>(random.below(puzzles::kDieFaces));
  }
  while (state.KeepRunning()) benchmark::DoNotOptimize(puzzles::best_sheet(rolls).total);
}
BENCHMARK(puzzle_crag_13_rolls)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace amazons
