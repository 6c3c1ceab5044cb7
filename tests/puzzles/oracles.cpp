#include "tests/puzzles/oracles.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace amazons::testing {
namespace {

using puzzles::Cell;

Cell jumped_square(Cell from, Cell to) { return {(from.x + to.x) / 2, (from.y + to.y) / 2}; }

bool can_jump(int side, const std::set<Cell>& men, Cell from, Cell to) {
  return std::abs(from.x - to.x) == 2 && std::abs(from.y - to.y) == 2 && on_board(to, side) &&
         men.contains(jumped_square(from, to)) && !men.contains(to);
}

int most_jumps(int side, std::set<Cell>& men, Cell from) {
  int most = 0;
  for (const Cell step : {Cell{2, 2}, Cell{2, -2}, Cell{-2, 2}, Cell{-2, -2}}) {
    const Cell to{from.x + step.x, from.y + step.y};
    if (!can_jump(side, men, from, to)) continue;
    men.erase(jumped_square(from, to));
    most = std::max(most, 1 + most_jumps(side, men, to));
    men.insert(jumped_square(from, to));
  }
  return most;
}

}  // namespace

bool is_legal_chain(const CheckersBoard& board, std::span<const Cell> landings) {
  std::set<Cell> men(board.men.begin(), board.men.end());
  Cell king = board.king;
  for (const Cell to : landings) {
    if (!can_jump(board.side, men, king, to)) return false;
    men.erase(jumped_square(king, to));
    king = to;
  }
  return true;
}

int brute_force_captures(const CheckersBoard& board) {
  std::set<Cell> men(board.men.begin(), board.men.end());
  return most_jumps(board.side, men, board.king);
}

int brute_force_safe_squares(const RooksBoard& board) {
  std::set<Cell> rooks(board.friends.begin(), board.friends.end());
  rooks.insert(board.enemies.begin(), board.enemies.end());
  std::set<Cell> unsafe = rooks;
  for (const Cell enemy : board.enemies) {
    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
      for (int reach = 1;; ++reach) {
        const Cell cell{enemy.x + reach * step.x, enemy.y + reach * step.y};
        if (!on_board(cell, board.side) || rooks.contains(cell)) break;
        unsafe.insert(cell);
      }
    }
  }
  return board.side * board.side - static_cast<int>(unsafe.size());
}

std::vector<std::string> crag_categories() {
  return {"ones",         "twos",          "threes",          "fours",
          "fives",        "sixes",         "low-straight",    "high-straight",
          "odd-straight", "even-straight", "three-of-a-kind", "thirteen",
          "crag"};
}

int crag_score(puzzles::Roll roll, std::string_view category) {
  // The fixed scores, with every roll that earns them written out.
  static const std::map<std::string_view, std::pair<int, std::set<int>>> fixed = {
      {"crag", {50, {166, 355, 445}}},
      {"thirteen", {26, {166, 256, 346, 355, 445}}},
      {"three-of-a-kind", {25, {111, 222, 333, 444, 555, 666}}},
      {"low-straight", {20, {123}}},
      {"high-straight", {20, {456}}},
      {"odd-straight", {20, {135}}},
      {"even-straight", {20, {246}}}};
  static const std::map<std::string_view, int> faces = {{"ones", 1},  {"twos", 2},  {"threes", 3},
                                                        {"fours", 4}, {"fives", 5}, {"sixes", 6}};
  if (const auto face = faces.find(category); face != faces.end()) {
    return face->second * static_cast<int>(std::ranges::count(roll, face->second));
  }
  std::ranges::sort(roll);
  const auto& [score, earners] = fixed.at(category);
  return earners.contains(100 * roll[0] + 10 * roll[1] + roll[2]) ? score : 0;
}

int brute_force_crag(std::span<const puzzles::Roll> rolls,
                     const std::vector<std::string>& categories) {
  if (rolls.empty()) return 0;
  int best = 0;
  for (const std::string& category : categories) {
    std::vector<std::string> rest = categories;
    std::erase(rest, category);
    best =
        std::max(best, crag_score(rolls[0], category) + brute_force_crag(rolls.subspan(1), rest));
  }
  return best;
}

}  // namespace amazons::testing
