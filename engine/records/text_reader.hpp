#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"

namespace amazons {

inline constexpr std::size_t kMaxRecordLineBytes = std::size_t{1} << 20;

// For lists of moves that do not say where they start, as in a book of openings.
struct ReadOptions {
  std::optional<int> side{};  // of the board; otherwise the moves tell

  // A line of moves that is legal by itself is a game of its own, even if it could go on from the
  // line above. Once a game has gone on over two lines, it is read as usual.
  bool line_per_game = false;
};

// The games in decoded text that lists their moves: PGN, the championship's format, or a plain
// list. They differ only in their headers, so one file may mix them. Throws InputError.
std::vector<Record> read_move_lists(std::string_view text);
std::vector<Record> read_move_lists(std::string_view text, const ReadOptions& options);

// One line of play from `start`, in brackets `depth` deep. Nothing if the text is anything else.
std::optional<Record> read_line_of_play(std::string_view text, const Position& start, int depth);

}  // namespace amazons
