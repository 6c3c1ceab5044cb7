#pragma once

#include <stdexcept>

namespace amazons::puzzles {

// The input breaks a rule of its puzzle. The message names both, and is fit to show as it is.
class PuzzleError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace amazons::puzzles
