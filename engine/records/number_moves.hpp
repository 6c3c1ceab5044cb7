#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/position.hpp"

// Moves as Botzone writes them: the column and row of each square, from 0 at the top left.
namespace amazons {

inline constexpr std::size_t kNumbersPerMove = 6;

// The numbers of the moves on a line, less a move number in front. Empty if the line is something
// else. `is_expected` says that such moves came before. Throws InputError if some are missing.
std::vector<int> parse_number_moves(std::string_view line, bool is_expected);

// Whether they are Botzone's "no move", six times -1.
bool is_no_move(std::span<const int> numbers);

// The standard start, 8x8 or 10x10, in which the first move's amazon is to move. No square holds
// one on both boards.
std::optional<Position> start_for_numbers(std::span<const int> numbers);

// Throws InputError for a number off the board.
Move move_from_numbers(std::span<const int> numbers, BoardSize size);

}  // namespace amazons
