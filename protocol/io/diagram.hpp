#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/position.hpp"

// Boards as plain text, from the top row down. Each row ends in a newline.
namespace amazons {

using SquareText = std::function<std::string(Square)>;

inline constexpr std::string_view kFileLetters = "abcdefghij";

// W and B for amazons, # for an arrow and a dot for an empty square.
std::string square_symbol(const Position& position, Square square);

// The squares alone, with a space between them.
std::string draw_rows(BoardSize size, const SquareText& text);

// The same with rank numbers and file letters.
std::string draw_diagram(BoardSize size, const SquareText& text,
                         std::string_view file_letters = kFileLetters);

// The diagram and whose move it is.
std::string draw_position(const Position& position, std::string_view file_letters = kFileLetters);

}  // namespace amazons
