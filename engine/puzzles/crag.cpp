#include "engine/puzzles/crag.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "engine/puzzles/puzzle_error.hpp"

namespace amazons::puzzles {
namespace {

using CategoryScores = std::array<int, kCategoryCount>;  // in the order of Category

CategoryScores category_scores(Roll roll) {
  for (const int die : roll) {
    if (die >= 1 && die <= kDieFaces) continue;
    throw PuzzleError("a die must be from 1 to 6, not " + std::to_string(die));
  }
  std::ranges::sort(roll);
  const bool thirteen = roll[0] + roll[1] + roll[2] == 13;
  const bool pair = roll[0] == roll[1] || roll[1] == roll[2];
  const auto straight = [&](Roll wanted) { return roll == wanted ? 20 : 0; };
  const auto sum_of = [&](int face) {
    return face * static_cast<int>(std::ranges::count(roll, face));
  };
  return {thirteen && pair ? 50 : 0,
          thirteen ? 26 : 0,
          roll[0] == roll[2] ? 25 : 0,
          straight({1, 2, 3}),
          straight({4, 5, 6}),
          straight({1, 3, 5}),
          straight({2, 4, 6}),
          sum_of(1),
          sum_of(2),
          sum_of(3),
          sum_of(4),
          sum_of(5),
          sum_of(6)};
}

}  // namespace

std::string_view name_of(Category category) {
  constexpr std::array<std::string_view, kCategoryCount> kNames = {
      "crag",          "thirteen",     "three-of-a-kind", "low-straight",
      "high-straight", "odd-straight", "even-straight",   "ones",
      "twos",          "threes",       "fours",           "fives",
      "sixes"};
  return kNames[static_cast<std::size_t>(category)];
}

ScoredRoll best_category(Roll roll) {
  const CategoryScores scores = category_scores(roll);
  const auto best = std::ranges::max_element(scores);
  return {static_cast<Category>(best - scores.begin()), *best};
}

ScoreSheet best_sheet(std::span<const Roll> rolls) {
  if (rolls.size() > kCategoryCount) {
    throw PuzzleError("at most 13 rolls are allowed, one for each category, not " +
                      std::to_string(rolls.size()));
  }
  std::vector<CategoryScores> scores;
  for (const Roll& roll : rolls) scores.push_back(category_scores(roll));

  // For each set of used categories: the most that the later rolls add, and the next one's choice.
  struct Outlook {
    int total = 0;
    std::size_t choice = 0;
  };
  std::vector<Outlook> outlooks(std::size_t{1} << kCategoryCount);
  for (std::size_t used = outlooks.size(); used-- > 0;) {
    const std::size_t next = std::popcount(used);
    if (next >= rolls.size()) continue;
    outlooks[used].total = -1;
    for (std::size_t unused = ~used & (outlooks.size() - 1); unused != 0; unused &= unused - 1) {
      const std::size_t choice = std::countr_zero(unused);
      const int total = scores[next][choice] + outlooks[used | std::size_t{1} << choice].total;
      if (total > outlooks[used].total) outlooks[used] = {total, choice};
    }
  }

  ScoreSheet sheet{outlooks[0].total, {}};
  std::size_t used = 0;
  for (const CategoryScores& row : scores) {
    const std::size_t choice = outlooks[used].choice;
    sheet.rolls.push_back({static_cast<Category>(choice), row[choice]});
    used |= std::size_t{1} << choice;
  }
  return sheet;
}

}  // namespace amazons::puzzles
