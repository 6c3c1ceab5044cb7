#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace amazons {

// A game with what a file says about it. All text is UTF-8, and empty when unknown.
struct Record {
  Game game;
  ByColor<std::string> players;
  std::string event;
  std::string date;
  std::string result;  // as in SGF: "W+3.5", "B+Resign", "W+Time", "B+Forfeit", "W+"

  friend bool operator==(const Record&, const Record&) = default;
};

// Together these keep the reading of any file well within 2 GB of memory.
inline constexpr std::size_t kMaxRecordBytes = std::size_t{32} << 20;
inline constexpr std::size_t kMaxRecords = 100'000;

// By the stated result, or else by the rules if the game is over.
std::optional<Color> winner(const Record& record);

// "W+" or "B+".
std::string win_for(Color color);

// An SGF or PGN result in the form that Record keeps. Empty if it names no winner.
std::string normal_result(std::string_view text);

// Throws InputError when that makes more than kMaxRecords.
void add_record(std::vector<Record>& records, Record record);

// Throws an InputError that starts with the line's number.
[[noreturn]] void fail_on_line(int line, const std::string& message);

// The same for the move that follows `earlier_moves` in its game.
[[noreturn]] void fail_on_move(int line, std::size_t earlier_moves, std::string_view as_written,
                               const std::string& why);

}  // namespace amazons
