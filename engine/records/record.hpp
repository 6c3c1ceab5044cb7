#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/records/notes.hpp"

namespace amazons {

// A game with what a file says about it. All text is UTF-8, and empty when unknown.
struct Record {
  Game game;
  ByColor<std::string> players;
  std::string event;
  std::string date;
  std::string result;  // as in SGF: "W+3.5", "B+Resign", "W+Time", "B+Forfeit", "W+"
  std::string site{};
  std::string round{};
  std::string time_control{};     // best as in PGN: "900", "40/60+0.5"
  std::string termination{};      // why the game ended
  std::string comment{};          // before the first move
  std::string sgf{};              // as in a MoveNote
  std::size_t opening_plies = 0;  // the players were given these moves
  std::vector<MoveNote> notes{};
  std::vector<std::string> warnings{};  // from the reader: what it had to leave out

  friend bool operator==(const Record&, const Record&) = default;
};

// A line of text about a game, with its name in each format.
struct RecordField {
  std::string Record::*member;
  std::string_view json_key;
  std::string_view sgf_property;
  std::string_view pgn_tag;
};

// SGF and PGN prescribe the form of a date, and SGF that of a time control. So where DT, Date and
// TM cannot hold all of the text, it stands under the name given here as well.
inline constexpr std::array<RecordField, 6> kRecordFields{{
    {&Record::event, "event", "EV", "Event"},
    {&Record::site, "site", "PC", "Site"},
    {&Record::date, "date", "WHEN", "When"},
    {&Record::round, "round", "RO", "Round"},
    {&Record::time_control, "time_control", "TIMECONTROL", "TimeControl"},
    {&Record::termination, "termination", "TERMINATION", "Termination"},
}};

// All of a file's games are held in memory, at some hundreds of bytes a move.
inline constexpr std::size_t kMaxRecordBytes = std::size_t{32} << 20;
inline constexpr std::size_t kMaxRecords = 100'000;

// By the stated result, or else by the rules if the game is over.
std::optional<Color> winner(const Record& record);

// "W+" or "B+".
std::string win_for(Color color);

// An SGF or PGN result in the form that Record keeps. Empty if it names no winner.
std::string normal_result(std::string_view text);

// "W+3.5" for a margin of White's.
std::string result_for(Score margin);

// Notes that a game stops in the middle of a turn, and is loaded without it.
void warn_of_half_turn(Record& record, int line);

// Throws InputError when that makes more than kMaxRecords.
void add_record(std::vector<Record>& records, Record record);

// Throws an InputError that starts with the line's number.
[[noreturn]] void fail_on_line(int line, const std::string& message);

// The same for the move that follows `earlier_moves` in its game.
[[noreturn]] void fail_on_move(int line, std::size_t earlier_moves, std::string_view as_written,
                               const std::string& why);

}  // namespace amazons
