#pragma once

#include <optional>

#include "eval/evaluator.hpp"
#include "search/endgame/solver.hpp"
#include "search/player.hpp"

// The search speaks for the side to move, and programs are told everything for White.
namespace amazons {

struct WhiteScore {
  double squares;
  double win;
};

struct WhiteProof {
  std::optional<Color> winner;
  double lower;
  double upper;
};

// The chance is 0 or 1 if the winner is known.
inline WhiteScore white_view(const Position& position, Score score, std::optional<Color> winner) {
  const bool is_white = position.side_to_move() == Color::kWhite;
  const double squares = (is_white ? score : -score).squares();
  if (winner) return {squares, winner == Color::kWhite ? 1.0 : 0.0};
  const double win = win_chance(score, position);
  return {squares, is_white ? win : 1 - win};
}

inline WhiteScore white_view(const Position& position, const Line& line) {
  std::optional<Color> winner;
  if (line.is_proved_win()) winner = position.side_to_move();
  if (line.is_proved_loss()) winner = opponent(position.side_to_move());
  return white_view(position, line.score, winner);
}

inline WhiteProof white_view(const Position& position, const Margin& margin) {
  const bool is_white = position.side_to_move() == Color::kWhite;
  WhiteProof proof{std::nullopt, (is_white ? margin.lower : -margin.upper).squares(),
                   (is_white ? margin.upper : -margin.lower).squares()};
  if (proof.lower > 0) proof.winner = Color::kWhite;
  if (proof.upper < 0) proof.winner = Color::kBlack;
  return proof;
}

}  // namespace amazons
