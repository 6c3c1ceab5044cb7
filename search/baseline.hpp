#pragma once

#include "engine/support/random.hpp"
#include "eval/evaluator.hpp"
#include "search/player.hpp"

// Simple players, as opponents for beginners and as yardsticks.
namespace amazons {

// A random amazon that can move, a random landing square, a random arrow.
class RandomPlayer final : public Player {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}
  Report think(const Position& position, const Limits& limits,
               const OnProgress& on_progress) override;

 private:
  Random random_;
};

// Moves to the roomiest square, then shoots at the most cramped one.
class GreedyPlayer final : public Player {
 public:
  Report think(const Position& position, const Limits& limits,
               const OnProgress& on_progress) override;
};

// Every move to the full depth with no pruning: the oracle for alpha-beta. It deepens a ply at a
// time, so that it has an answer when another limit comes first.
class MinimaxPlayer final : public Player {
 public:
  explicit MinimaxPlayer(Evaluator evaluator) : evaluator_(std::move(evaluator)) {}
  Report think(const Position& position, const Limits& limits,
               const OnProgress& on_progress) override;

 private:
  Evaluator evaluator_;
};

}  // namespace amazons
