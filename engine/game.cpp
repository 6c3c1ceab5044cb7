#include "engine/game.hpp"

#include <algorithm>
#include <string>

#include "engine/names.hpp"
#include "engine/support/error.hpp"

namespace amazons {
namespace {

std::string why_unreachable(const std::string& piece, Square from, Square to, Bitboard open) {
  if (from == to) return "the " + piece + " must leave " + to_string(from);
  if (!open.contains(to))
    return "the " + piece + " cannot land on " + to_string(to) + ", which is taken";
  const std::string path =
      "the " + piece + "'s path from " + to_string(from) + " to " + to_string(to);
  return path +
         (queen_reach(from, kFrame).contains(to) ? " is blocked" : " is not a straight line");
}

std::string why_illegal(const Position& position, Move move) {
  for (const Square square : {move.from, move.to, move.arrow}) {
    if (!position.size().contains(square)) return to_string(square) + " is off the board";
  }
  const Color color = position.side_to_move();
  if (!position.amazons(color).contains(move.from)) {
    return "no " + to_string(color) + " amazon on " + to_string(move.from);
  }
  if (!position.landings(move.from).contains(move.to)) {
    return why_unreachable("amazon", move.from, move.to, position.empty());
  }
  return why_unreachable("arrow", move.to, move.arrow, position.empty() | Bitboard(move.from));
}

}  // namespace

void Game::play(Color color, Move move) {
  const Position before = position().with_side_to_move(color);
  if (!before.is_legal(move)) throw InputError("illegal move: " + why_illegal(before, move));
  // Reserved first, so that a failed allocation cannot leave the two lists out of step.
  turns_.reserve(turns_.size() + before.empty().count());
  positions_.push_back(before.after(move));
  turns_.push_back({color, move});
}

bool Game::undo() {
  if (turns_.empty()) return false;
  turns_.pop_back();
  positions_.pop_back();
  return true;
}

std::vector<NumberedAmazon> Game::numbered_amazons() const {
  constexpr ByColor<std::array<int, kMaxAmazons>> kNumbers{{1, 2, 3, 4, 10, 11, 12, 13},
                                                           {5, 6, 7, 8, 14, 15, 16, 17}};
  std::vector<NumberedAmazon> amazons;
  for (const Color color : kColors) {
    std::size_t ordinal = 0;
    for (Square square : start().amazons(color)) {
      for (const Turn& turn : turns_) {
        if (turn.move.from == square) square = turn.move.to;
      }
      amazons.push_back({kNumbers[color][ordinal++], color, square});
    }
  }
  std::ranges::sort(amazons, {}, &NumberedAmazon::number);
  return amazons;
}

}  // namespace amazons
