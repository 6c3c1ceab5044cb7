#include "search/endgame/proof_moves.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

#include "engine/rays.hpp"

namespace amazons {

void ProofMoves::list(const Position& board, Bitboard home, Stage stage) {
  moves_.clear();
  const bool stays = stage == Stage::kHome;
  for (const Square from : board.amazons(board.side_to_move()) & dilate(board.empty())) {
    for (const Square to : slide(from, board.empty()) & (stays ? home : kFrame)) {
      Bitboard wanted = stays ? home : home.contains(to) ? kFrame.without(home) : kFrame;
      for (const Bitboard cage : cages_) {
        if (cage.contains(to)) wanted = wanted.without(cage);
      }
      for (const Square arrow : slide(to, board.empty() | Bitboard(from)) & wanted) {
        moves_.push_back({{from, to, arrow}});
      }
    }
  }
}

void ProofMoves::sort(std::size_t first, std::size_t count, std::size_t end) {
  assert(first <= end && end <= moves_.size());
  // No two moves compare equal, so every standard library sorts them the same way.
  const auto ranks_higher = [](const ProofMove& a, const ProofMove& b) {
    if (a.rank != b.rank) return a.rank > b.rank;
    return std::tie(a.move.from, a.move.to, a.move.arrow) <
           std::tie(b.move.from, b.move.to, b.move.arrow);
  };
  const auto start = moves_.begin();
  if (first + count >= end) return std::sort(start + first, start + end, ranks_higher);
  std::partial_sort(start + first, start + first + count, start + end, ranks_higher);
}

bool ProofMoves::is_caged(Bitboard squares) const {
  return std::ranges::any_of(cages_, [&](Bitboard cage) { return squares.without(cage).none(); });
}

bool ProofMoves::add_cage(Bitboard cage) {
  if (cage.none() || is_caged(cage)) return false;
  cages_.push_back(cage);
  return true;
}

bool ProofMoves::is_refuted(Move move) const {
  return has_cages() && move.exists() && is_caged(Bitboard(move.to) | Bitboard(move.arrow));
}

bool ProofMoves::add_killer(Move move) {
  auto* const place = std::find(killers_.data(), &killers_.back(), move);
  const bool is_new = *place != move;
  *place = move;
  std::rotate(killers_.data(), place, place + 1);
  return is_new;
}

}  // namespace amazons
