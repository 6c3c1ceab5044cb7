#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/position.hpp"

// The words of a move list, in all the notations that people and programs use.
namespace amazons {

// PGN's short form leaves out as much of the origin as the position makes clear.
struct WrittenMove {
  Bitboard origins;  // the squares that fit what was written
  Square to;
  Square arrow;

  // The origins from which the move is legal.
  Bitboard legal_origins(const Position& position) const;
};

// With ASCII for the full-width forms, dashes, quotes and spaces that editors put in.
std::string fold_to_ascii(std::string_view text);

// Both take lower case.

// A whole move in a word that is more than squares: "qdd7,g7", "qd1-d7,g7", or SAU's "djddgd".
std::optional<WrittenMove> parse_coded_move(std::string_view word);

// The squares of a word that holds nothing else but separators: "d1-d7/g7", "(g7)", "p@g9".
std::optional<std::vector<Square>> parse_squares(std::string_view word);

// Whether the word was meant as a move, be it mistyped.
bool resembles_move(std::string_view word);

}  // namespace amazons
