#pragma once

#include <optional>
#include <span>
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

// The first word of a text that was meant as a move, be it mistyped. Every reader shows it whatever
// text it would skip, so that no move is lost in silence.
std::optional<std::string> find_move_word(std::string_view text);

// Throws InputError for such a word in text that starts on that line, unless # comes before it.
void refuse_stray_moves(std::string_view text, int line);

// parse_fen(), but moves after the FEN are refused, not ignored.
Position parse_lone_fen(std::string_view text);

using Words = std::span<const std::string_view>;

// All that follow take lower case.

// A whole move in a word that is more than squares: "qdd7,g7", "qd1-d7,g7", or SAU's "djddgd".
std::optional<WrittenMove> parse_coded_move(std::string_view word);

// The squares of a word that holds nothing else but separators: "d1-d7/g7", "(g7)", "p@g9".
std::optional<std::vector<Square>> parse_squares(std::string_view word);

// How often a lone letter is followed by a small number, as in a square that may be off the board.
int count_coordinates(std::string_view word);

// Takes the digits of "12", "12." or "12..." off the front of a word.
std::optional<int> take_move_number(std::string_view& word);

// A word that may stand among moves and says nothing new, such as "white:".
bool is_filler(std::string_view word);

// For a word that ends a game, the result that it states, which may be empty.
std::optional<std::string> parse_ending(std::string_view word);

// Whether a line was meant as moves, be they mistyped. Any other is a title or a remark.
bool is_move_line(Words words);

}  // namespace amazons
