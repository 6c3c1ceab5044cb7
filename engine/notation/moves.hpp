#pragma once

#include <string>
#include <string_view>

#include "engine/names.hpp"
#include "engine/score.hpp"
#include "engine/types.hpp"

namespace amazons {

std::string to_string(Move move);    // d1-d7/g7
std::string to_string(Score score);  // -1.25

// The parsers take either case and throw InputError. They know no position, so a square is any
// from a1 to j10.

// "w", "white", "b" or "black".
Color parse_color(std::string_view text);

Square parse_square(std::string_view text);

// Three squares with any separators or none, or four of which the middle two are equal.
Move parse_move(std::string_view text);

// How often a file's letter stands before a digit: a sign that text was meant as a move.
int count_squares(std::string_view text);

}  // namespace amazons
