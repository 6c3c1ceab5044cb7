#pragma once

#include <chrono>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "engine/support/error.hpp"

// The puzzle commands, from their arguments to the text of the reply. A reply has no empty line and
// no final newline. A failure is an InputError.
namespace amazons {

struct PuzzleBudget {
  std::chrono::milliseconds time{10'000};
  std::size_t megabytes = 1024;
};

// Sound input, for which the budget ran out.
class UnprovedPuzzle : public InputError {
 public:
  using InputError::InputError;
};

// N X,Y [x,y ...]. Fails with both bounds if the budget runs out before a proof.
std::string puzzle_checkers(std::span<const std::string_view> arguments,
                            const PuzzleBudget& budget = {});

// N [friends r,c ...] [enemies r,c ...]
std::string puzzle_rooks(std::span<const std::string_view> arguments);

// A B C, or A,B,C
std::string puzzle_crag(std::span<const std::string_view> arguments);

// [a,b,c ...]
std::string puzzle_crag_optimal(std::span<const std::string_view> arguments);

}  // namespace amazons
