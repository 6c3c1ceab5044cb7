#include <benchmark/benchmark.h>

#include "engine/notation/fen.hpp"
#include "search/endgame/solver.hpp"

namespace amazons {
namespace {

// Each proof starts from nothing. The items are the solver's steps.
void solver(benchmark::State& state, const char* fen) {
  const Position position = parse_fen(fen);
  const SolverSettings settings{64, 1, Evaluator::with_networks()};
  std::uint64_t steps = 0;
  while (state.KeepRunning()) steps += Solver(settings).solve_winner(position).steps;
  state.SetItemsProcessed(static_cast<std::int64_t>(steps));
}

void in_milliseconds(benchmark::internal::Benchmark* benchmark) {
  benchmark->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(solver, start_4x5, "1qq1/q2q/4/Q2Q/1QQ1 w")->Apply(in_milliseconds);
BENCHMARK_CAPTURE(solver, start_5x5, "1q1q1/q3q/5/Q3Q/1Q1Q1 w")->Apply(in_milliseconds);
BENCHMARK_CAPTURE(solver, start_4x6, "1qq1/q2q/4/4/Q2Q/1QQ1 w")->Apply(in_milliseconds);
BENCHMARK_CAPTURE(solver, start_4x5_turned_and_walled_in,
                  "**********/**********/***1Q1q1**/***Q3q**/***Q3q**/***1Q1q1**/"
                  "**********/**********/**********/********** w")
    ->Apply(in_milliseconds);
BENCHMARK_CAPTURE(
    solver, ending_10x10,
    "3*2q3/2***Q*1*1/2*1q***2/1**1**4/*q*1*1**Q*/***1**1*2/*1*****q1*/2**Q***2/*1*4***/4***2Q w")
    ->Apply(in_milliseconds);

}  // namespace
}  // namespace amazons
