#pragma once

#include <span>
#include <vector>

#include "engine/puzzles/allowance.hpp"
#include "engine/puzzles/grid.hpp"

namespace amazons::puzzles {

struct CaptureChain {
  std::vector<Cell> landings;  // one for each man taken; legal even when not proved the longest
  int upper_bound = 0;         // no chain takes more men

  bool proved() const { return std::ssize(landings) == upper_bound; }
};

// The longest chain of jumps by a checkers king, or the longest found within the allowance.
// A man listed twice counts once. Throws PuzzleError.
CaptureChain longest_capture(int side, Cell king, std::span<const Cell> men,
                             const Allowance& allowance = {});

}  // namespace amazons::puzzles
