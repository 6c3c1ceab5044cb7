#pragma once

#include <cstdint>
#include <vector>

#include "engine/position.hpp"

namespace amazons {

// Calls `visit(Move)` for each legal move, ordered by origin, then landing square, then arrow.
template <typename Visit>
void for_each_move(const Position& position, Visit&& visit) {
  for (const Square from : position.amazons(position.side_to_move())) {
    for (const Square to : position.landings(from)) {
      for (const Square arrow : position.targets(from, to)) visit(Move{from, to, arrow});
    }
  }
}

std::vector<Move> legal_moves(const Position& position);

// The size of legal_moves(), without listing them.
int count_moves(const Position& position);

// The sum of count_moves() after each legal move. All the arrows of a queen move are counted at
// once.
std::uint64_t count_replies(const Position& position);

}  // namespace amazons
