#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/comments.hpp"
#include "engine/records/record.hpp"
#include "engine/records/replay.hpp"

namespace amazons {

inline constexpr int kMaxListedNesting = 32;  // deeper variations are kept as comments
inline constexpr std::size_t kMaxBlockAsides = 1'000'000;

// What a list of moves has said since the last sure end of a game. It may turn out to be several.
// All of it throws InputError.
class MoveBlock {
 public:
  Record record;
  std::optional<Position> start;
  bool is_stated = false;   // it is a game even with no move
  bool has_header = false;  // it is one game only
  bool has_event_tag = false;
  bool is_pgn = false;
  bool is_ccgc = false;
  bool is_numeric = false;  // its moves are six numbers each
  Gap gap = Gap::kNone;     // since the last move

  const std::vector<ListedMove>& moves() const { return moves_; }
  bool is_numbered() const { return last_number_.has_value(); }
  bool is_in_mid_move() const { return !part_.empty(); }

  void add_number(int number);  // of the coming move
  void add_move(const WrittenMove& move, std::string_view text, int line);

  // Any part of a move, or of several.
  void add_squares(std::span<const Square> squares, std::string_view text, int line);

  // Six for each move.
  void add_numbers(std::span<const int> numbers, std::string_view text, int line);

  // These go with the last move.
  void add_aside(const Aside& aside);
  void add_fault(Fault fault);

  [[noreturn]] void fail_at_move(int line, std::string_view text, const std::string& why) const;
  void refuse_part_move() const;

  // Adds its games to `records`. `depth` counts the brackets round it.
  void finish(std::vector<Record>& records, std::optional<int> side, int depth);

 private:
  struct Remark {
    std::size_t earlier_moves;
    Aside aside;
    Fault fault = Fault::kNone;
  };

  void check_number(int number, std::string_view text, int line);

  std::vector<ListedMove> moves_;
  std::vector<Remark> remarks_;

  std::optional<int> next_number_;
  std::optional<int> last_number_;
  bool counts_rounds_ = true;  // no number has been skipped
  bool counts_turns_ = true;   // each number has been its move's place in the list

  // A move of which only some squares have come.
  std::vector<Square> part_;
  std::string part_text_;
  int part_line_ = 0;
};

}  // namespace amazons
