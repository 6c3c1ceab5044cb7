#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "engine/position.hpp"
#include "engine/score.hpp"

namespace amazons {

enum class Simd : std::uint8_t { kAuto, kPortable, kAvx2 };

bool is_supported(Simd simd);

struct Evaluation {
  Score score;
  Score spread;  // how far a search can be expected to move the score; above zero
};

struct Kernel;
struct Network;

// Scores positions. It is immutable and cheap to copy, and threads may share one. Every kernel
// gives the same scores.
class Evaluator {
 public:
  // The classic terms on every board. Throws InputError if this processor lacks `simd`.
  explicit Evaluator(Simd simd = Simd::kAuto);

  // The embedded networks on the boards that they were trained for, the classic terms elsewhere.
  static Evaluator with_networks(Simd simd = Simd::kAuto);

  // A copy that uses this network, in place of any other, on the network's board size.
  Evaluator with_network(std::shared_ptr<const Network> network) const;

  // Null when this position gets the classic terms.
  const Network* network_for(const Position& position) const;

  const Kernel& kernel() const { return *kernel_; }

  // For the side to move.
  Score score(const Position& position) const;

  // Scores the position after each move, for the side that makes it. A move may lack its arrow.
  // Moves are scored 16 at a time, so a full batch costs no more than a single move.
  void score_moves(const Position& position, std::span<const Move> moves,
                   std::span<Score> scores) const;

  // The same, with each score's spread.
  void evaluate_moves(const Position& position, std::span<const Move> moves,
                      std::span<Evaluation> evaluations) const;

 private:
  const Kernel* kernel_;
  std::array<std::shared_ptr<const Network>, kMaxSide + 1> networks_;  // by board side
};

// From 0 to 1, for the side whose score it is.
double win_chance(Score score);

}  // namespace amazons
