#include "eval/evaluator.hpp"

#include <cmath>

#include "engine/support/error.hpp"
#include "eval/net/network_file.hpp"
#include "eval/simd/kernel.hpp"

namespace amazons {
namespace {

const Kernel* avx2_kernel_if_usable() {
#ifdef AMAZONS_HAS_AVX2_KERNEL
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    return &kAvx2Kernel;
  }
#endif
  return nullptr;
}

const Kernel* choose_kernel(Simd simd) {
  if (!is_supported(simd)) throw InputError("this processor has no AVX2");
  const Kernel* avx2 = avx2_kernel_if_usable();
  return simd == Simd::kPortable || avx2 == nullptr ? &kPortableKernel : avx2;
}

// Typical of the classic terms in the middle game.
constexpr Score kClassicSpread{150};

}  // namespace

bool is_supported(Simd simd) { return simd != Simd::kAvx2 || avx2_kernel_if_usable() != nullptr; }

Evaluator::Evaluator(Simd simd) : kernel_(choose_kernel(simd)) {}

Evaluator Evaluator::with_networks(Simd simd) {
  Evaluator evaluator(simd);
  for (const auto& network : embedded_networks()) evaluator = evaluator.with_network(network);
  return evaluator;
}

Evaluator Evaluator::with_network(std::shared_ptr<const Network> network) const {
  Evaluator copy = *this;
  const int side = network->side;
  copy.networks_[side] = std::move(network);
  return copy;
}

const Network* Evaluator::network_for(const Position& position) const {
  const Network* network = networks_[position.size().width].get();
  return network != nullptr && network->fits(position) ? network : nullptr;
}

Score Evaluator::score(const Position& position) const {
  const Move pass;
  Score score;
  score_moves(position.after_pass(), {&pass, 1}, {&score, 1});
  return -score;
}

void Evaluator::score_moves(const Position& position, std::span<const Move> moves,
                            std::span<Score> scores) const {
  std::array<Evaluation, kBatchSize> batch;
  for (std::size_t first = 0; first < moves.size(); first += kBatchSize) {
    const std::size_t count = std::min(kBatchSize, moves.size() - first);
    evaluate_moves(position, moves.subspan(first, count), batch);
    for (std::size_t i = 0; i < count; ++i) scores[first + i] = batch[i].score;
  }
}

void Evaluator::evaluate_moves(const Position& position, std::span<const Move> moves,
                               std::span<Evaluation> evaluations) const {
  if (const Network* network = network_for(position)) {
    kernel_->net_evaluations(network->value, position, moves, evaluations);
    for (Evaluation& evaluation : evaluations.first(moves.size()))
      evaluation.score = -evaluation.score;
    return;
  }
  std::array<ClassicTerms, kBatchSize> terms;
  for (std::size_t first = 0; first < moves.size(); first += kBatchSize) {
    const std::size_t count = std::min(kBatchSize, moves.size() - first);
    kernel_->classic_terms(position, moves.subspan(first, count), terms);
    for (std::size_t i = 0; i < count; ++i)
      evaluations[first + i] = {-classic_score(terms[i]), kClassicSpread};
  }
}

double win_chance(Score score) {
  constexpr double kSquaresPerLogit = 2.0;
  return 1 / (1 + std::exp(-score.squares() / kSquaresPerLogit));
}

}  // namespace amazons
