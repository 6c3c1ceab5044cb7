#include <benchmark/benchmark.h>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/perft.hpp"
#include "search/players.hpp"

namespace amazons {
namespace {

struct GamePhase {
  const char* name;
  const char* fen;
};

constexpr std::array<GamePhase, 3> kStages{{
    {"opening", "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w"},
    {"middle game", "2q2*4/4qQ1q2/4*1*3/1*1*****2/****1*1Q*1/10/2*2*4/2Qq3*1*/2*4*2/5Q4 b"},
    {"ending",
     "3q***2q/3*qQ*3/2*1*1*1**/1*1******1/*******1*1/**q1*Q1*2/1Q*2*4/2*1****1*/2**1Q1*2/3*6 b"},
}};

std::string kernel_of(const benchmark::State& state) {
  return std::string(kSimdNames[state.range(1)]) + ", ";
}

// Times `work`, which returns how many items it handled, at the stage that the benchmark names.
template <typename Work>
void time_items(benchmark::State& state, Work work, const std::string& label = "") {
  const GamePhase& stage = kStages[state.range(0)];
  state.SetLabel(label + stage.name);
  const Position position = parse_fen(stage.fen);
  std::uint64_t items = 0;
  while (state.KeepRunning()) items += work(position);
  state.SetItemsProcessed(static_cast<std::int64_t>(items));
}

void at_each_stage(benchmark::internal::Benchmark* benchmark) {
  benchmark->DenseRange(0, kStages.size() - 1)->Unit(benchmark::kMicrosecond);
}

// The second argument is a kernel's place in kSimdNames.
void with_each_kernel(benchmark::internal::Benchmark* benchmark) {
  for (int simd = 1; simd < std::ssize(kSimdNames); ++simd) {
    if (!is_supported(static_cast<Simd>(simd))) continue;
    for (int stage = 0; stage < std::ssize(kStages); ++stage) benchmark->Args({stage, simd});
  }
  benchmark->Unit(benchmark::kMicrosecond);
}

Evaluator evaluator_for(bool networks, Simd simd) {
  return networks ? Evaluator::with_networks(simd) : Evaluator(simd);
}

void move_generation(benchmark::State& state) {
  time_items(state, [](const Position& position) { return legal_moves(position).size(); });
}

void perft_two(benchmark::State& state) {
  time_items(state, [](const Position& position) { return perft(position, 2); });
}

void evaluation(benchmark::State& state, bool networks) {
  const Evaluator evaluator = evaluator_for(networks, static_cast<Simd>(state.range(1)));
  const std::vector<Move> moves = legal_moves(parse_fen(kStages[state.range(0)].fen));
  std::vector<Score> scores(moves.size());
  time_items(
      state,
      [&](const Position& position) {
        evaluator.score_moves(position, moves, scores);
        return moves.size();
      },
      kernel_of(state));
}

void ranking(benchmark::State& state) {
  const Evaluator evaluator = Evaluator::with_networks(static_cast<Simd>(state.range(1)));
  const MoveBias bias;
  std::array<RankedMove, kEvaluationBatch> best;
  time_items(
      state, [&](const Position& position) { return evaluator.rank_moves(position, bias, best); },
      kernel_of(state));
}

void search_to_depth_six(benchmark::State& state, bool networks) {
  PlayerSettings settings;
  settings.evaluator = evaluator_for(networks, Simd::kAuto);
  settings.hash_megabytes = 1;
  const std::unique_ptr<Player> player = make_player(settings);
  Limits limits;
  limits.depth = 6;
  time_items(state, [&](const Position& position) {
    player->new_game();
    return player->think(position, limits, {}).nodes;
  });
}

BENCHMARK(move_generation)->Apply(at_each_stage);
BENCHMARK(perft_two)->Apply(at_each_stage);
BENCHMARK_CAPTURE(evaluation, classic, false)->Apply(with_each_kernel);
BENCHMARK_CAPTURE(evaluation, net, true)->Apply(with_each_kernel);
BENCHMARK(ranking)->Apply(with_each_kernel);
BENCHMARK_CAPTURE(search_to_depth_six, classic, false)->Apply(at_each_stage);
BENCHMARK_CAPTURE(search_to_depth_six, net, true)->Apply(at_each_stage);

}  // namespace
}  // namespace amazons
