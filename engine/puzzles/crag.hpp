#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

// Scoring for the dice game Crag. A die outside 1 to 6 is a PuzzleError.
namespace amazons::puzzles {

constexpr int kDieFaces = 6;
constexpr std::size_t kCategoryCount = 13;

using Roll = std::array<int, 3>;

enum class Category {
  kCrag,
  kThirteen,
  kThreeOfAKind,
  kLowStraight,
  kHighStraight,
  kOddStraight,
  kEvenStraight,
  kOnes,
  kTwos,
  kThrees,
  kFours,
  kFives,
  kSixes,
};

struct ScoredRoll {
  Category category = Category::kCrag;
  int score = 0;
};

struct ScoreSheet {
  int total = 0;
  std::vector<ScoredRoll> rolls;  // in the order given
};

// One word, such as "low-straight".
std::string_view name_of(Category category);

// A tie goes to the category listed first.
ScoredRoll best_category(Roll roll);

// Gives each roll a different category, for the highest total. More rolls than categories is a
// PuzzleError.
ScoreSheet best_sheet(std::span<const Roll> rolls);

}  // namespace amazons::puzzles
