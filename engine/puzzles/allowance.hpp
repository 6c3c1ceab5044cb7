#pragma once

#include <cstddef>
#include <functional>

namespace amazons::puzzles {

// What the checkers search may spend before it settles for bounds.
struct Allowance {
  std::function<bool()> should_stop = [] { return false; };  // once true, it must stay true
  std::size_t bytes = std::size_t{1} << 30;  // for the search; the board itself comes on top
};

}  // namespace amazons::puzzles
