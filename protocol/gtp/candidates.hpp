#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "protocol/gtp/step_game.hpp"

namespace amazons {

// The squares for a turn's next step, best first. The best line through a square stands for it.
class StepCandidates {
 public:
  // `step` is 0, 1 or 2.
  explicit StepCandidates(std::size_t step) : step_(step) {}

  std::size_t step() const { return step_; }
  const std::vector<Line>& lines() const { return lines_; }

  // Takes the place of an older line through the same square.
  void put(std::size_t rank, const Line& line);

 private:
  std::size_t step_;
  std::vector<Line> lines_;
};

// The best lines of one search mostly move the same amazon. So each candidate has a search of its
// own, among those of `moves` that take none of the better squares. `search` gets the rank and
// those moves, and returns the best of them, or no move to end the survey.
void survey_squares(std::vector<Move> moves, std::size_t step, std::size_t count,
                    const std::function<Move(std::size_t, const std::vector<Move>&)>& search);

}  // namespace amazons
