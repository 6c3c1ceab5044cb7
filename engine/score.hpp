#pragma once

#include <compare>
#include <cstdint>

namespace amazons {

// A lead in squares: one side's remaining moves less the other's, plus half a point to the side
// that is not on move. Whoever holds a Score says whose point of view it takes.
class Score {
 public:
  static constexpr int kPerSquare = 100;

  constexpr Score() = default;
  constexpr explicit Score(int hundredths) : hundredths_(hundredths) {}

  // For the side to move, which has `lead` more moves left than its opponent.
  static constexpr Score from_move_lead(int lead) {
    return Score(lead * kPerSquare - kPerSquare / 2);
  }

  constexpr int hundredths() const { return hundredths_; }
  constexpr double squares() const { return static_cast<double>(hundredths_) / kPerSquare; }

  constexpr Score operator-() const { return Score(-hundredths_); }
  friend constexpr Score operator+(Score a, Score b) {
    return Score(a.hundredths_ + b.hundredths_);
  }
  friend constexpr Score operator-(Score a, Score b) { return a + -b; }
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  friend constexpr auto operator<=>(Score, Score) = default;

 private:
  int hundredths_ = 0;
};

// Rounded toward zero.
constexpr Score percent_of(Score score, int percent) {
  return Score(static_cast<int>(std::int64_t{score.hundredths()} * percent / 100));
}

// No lead on a board of 100 squares is larger.
inline constexpr Score kMaxScore{100 * Score::kPerSquare};

// Beyond every score, and within 16 bits.
inline constexpr Score kInfiniteScore{30000};

}  // namespace amazons
