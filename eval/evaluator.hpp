#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engine/position.hpp"
#include "engine/score.hpp"
#include "eval/net/evaluation.hpp"
#include "eval/net/policy.hpp"

namespace amazons {

enum class Simd : std::uint8_t { kAuto, kPortable, kAvx2, kSse4, kAvx512, kNeon, kWasm };

// In the order of the enumerators.
inline constexpr std::array<std::string_view, 7> kSimdNames{"auto",   "portable", "avx2", "sse4",
                                                            "avx512", "neon",     "wasm"};

inline std::string_view simd_name(Simd simd) { return kSimdNames[static_cast<std::size_t>(simd)]; }

// This build has the kernel, and this processor can run it.
bool is_supported(Simd simd);

// So many sibling moves are scored together, whatever the width of the kernel's vectors.
inline constexpr std::size_t kEvaluationBatch = 16;

struct MoveProbability {
  Move move;
  double probability;
};

struct ClassicTerms;
struct Kernel;
struct NamedKernel;
struct Network;

// Scores positions. It is immutable and cheap to copy, and threads may share one. Every kernel
// gives the same scores.
class Evaluator {
 public:
  // The classic terms on every board. Throws InputError if this processor lacks `simd`.
  explicit Evaluator(Simd simd = Simd::kAuto);
  explicit Evaluator(const NamedKernel& named);

  // The embedded networks on the boards that they were trained for, the classic terms elsewhere.
  static Evaluator with_networks(Simd simd = Simd::kAuto);

  // A copy that uses this network, in place of any other, on the boards that it serves.
  Evaluator with_network(std::shared_ptr<const Network> network) const;

  // Null when this position gets the classic terms.
  const Network* network_for(const Position& position) const;

  const Kernel& kernel() const { return *kernel_; }

  // Of the kernel in use: never kAuto.
  Simd simd() const { return simd_; }

  // For the side to move.
  Evaluation evaluate(const Position& position) const;
  Score score(const Position& position) const { return evaluate(position).score; }

  // Scores the position after each move, for the side that makes it. The moves may all lack their
  // arrows. A full batch costs little more than a single move.
  void score_moves(const Position& position, std::span<const Move> moves,
                   std::span<Score> scores) const;

  // The same, with each score's spread.
  void evaluate_moves(const Position& position, std::span<const Move> moves,
                      std::span<Evaluation> evaluations) const;

  // The classic terms of the position after each move, for the side that is then to move.
  void classic_terms(const Position& position, std::span<const Move> moves,
                     std::span<ClassicTerms> terms) const;

  bool has_policy(const Position& position) const { return network_for(position) != nullptr; }

  // Fills `best` with the policy's favourites, likeliest first, and returns how many there are.
  // The position must have a policy.
  std::size_t rank_moves(const Position& position, const MoveBias& bias,
                         std::span<RankedMove> best) const;

  // Every legal move with the chance that it is the best, likeliest first. Without a policy, the
  // chances come from the moves' scores.
  std::vector<MoveProbability> move_probabilities(const Position& position) const;

 private:
  struct ReadyNetwork;

  const ReadyNetwork* ready_for(const Position& position) const;
  const Kernel& kernel_for(std::size_t moves) const {
    return moves <= kEvaluationBatch / 2 ? *half_batch_kernel_ : *kernel_;
  }

  const Kernel* kernel_;
  const Kernel* half_batch_kernel_;
  Simd simd_;
  std::vector<std::shared_ptr<const ReadyNetwork>> networks_;  // the first that fits is used
};

// From 0 to 1, for the side to move, whose score it is.
double win_chance(Score score, const Position& position);

// The same where the position is not known: right for the middle game only.
double win_chance(Score score);

}  // namespace amazons
