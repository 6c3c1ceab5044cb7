#include "engine/records/ludii.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/notation/moves.hpp"
#include "engine/records/move_text.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

constexpr std::string_view kLudiiMove = "move=[move:";
constexpr int kLudiiCells = kMaxSide * kMaxSide;

// The first value of that name on a line.
int ludii_number(std::string_view line, const std::string& name, int highest) {
  const std::size_t at = line.find(name + '=');
  if (at == std::string_view::npos) throw InputError("this move has no " + quote(name));
  line.remove_prefix(at + name.size() + 1);
  return parse_integer(trim(line.substr(0, line.find_first_of(",]"))), name, 0, highest);
}

class LudiiTrial {
 public:
  bool is_empty() const { return pieces_.empty() && !has_game_; }

  // In lower case.
  void read(std::string_view line, int number) {
    if (line.starts_with("game=") && line.find("amazons") == std::string_view::npos) {
      throw InputError("this is a trial of " + quote(line.substr(5)) + ", not Amazons");
    }
    if (line == "winner=1") record_.result = win_for(Color::kWhite);
    if (line == "winner=2") record_.result = win_for(Color::kBlack);
    if (!line.starts_with(kLudiiMove)) return;
    const int mover = ludii_number(line, "mover", 2);
    const int to = ludii_number(line, "to", kLudiiCells - 1);
    if (mover == 0) {
      if (has_game_ || pieces_.size() == kLudiiCells) throw InputError("this piece comes too late");
      pieces_.emplace_back(to, ludii_number(line, "what", 3));
      return;
    }
    const Color color = mover == 1 ? Color::kWhite : Color::kBlack;
    begin(color);
    if (color != record_.game.position().side_to_move()) {
      throw InputError("illegal move: it is " + to_string(opponent(color)) + "'s turn");
    }
    if (half_turn_line_ == 0) {
      move_ = {square(ludii_number(line, "from", kLudiiCells - 1)), square(to), {}};
      half_turn_line_ = number;
    } else {
      move_.arrow = square(to);
      record_.game.play(move_);
      half_turn_line_ = 0;
    }
  }

  Record finish() {
    begin(Color::kWhite);
    if (half_turn_line_ != 0) warn_of_half_turn(record_, half_turn_line_);
    return std::move(record_);
  }

 private:
  Square square(int cell) const {
    if (cell >= side_ * side_)
      throw InputError("cell " + std::to_string(cell) + " is off the board");
    return {cell % side_, cell / side_};
  }

  Position set_up(Color first) const {
    if (pieces_.empty()) return Position::start(side_).with_side_to_move(first);
    ByColor<Bitboard> amazons;
    Bitboard all;
    for (const auto& [cell, piece] : pieces_) {
      const Bitboard place(square(cell));
      if ((all & place).any())
        throw InputError("cell " + std::to_string(cell) + " is set up twice");
      all |= place;
      if (piece == 1) amazons.white |= place;
      if (piece == 2) amazons.black |= place;
    }
    return {{side_, side_}, amazons, all.without(amazons.white | amazons.black), first};
  }

  // A trial does not give the board's size, but a standard set-up shows it.
  void begin(Color first) {
    if (std::exchange(has_game_, true)) return;
    const int last_cell = pieces_.empty() ? kLudiiCells - 1 : std::ranges::max(pieces_).first;
    for (side_ = kMinStartSide; side_ < kMaxSide; ++side_) {
      if (last_cell < side_ * side_ && set_up(Color::kWhite) == Position::start(side_)) break;
    }
    record_.game = Game(set_up(first));
  }

  Record record_;
  std::vector<std::pair<int, int>>
      pieces_;  // a cell, and 1 for White, 2 for Black or 3 for an arrow
  bool has_game_ = false;
  int side_ = kMaxSide;
  Move move_;
  int half_turn_line_ = 0;
};

}  // namespace

bool is_ludii_trial(std::string_view text) {
  return to_lower(text.substr(0, 65536)).find(kLudiiMove) != std::string::npos;
}

std::vector<Record> read_ludii_trials(std::string_view text) {
  std::vector<Record> records;
  LudiiTrial trial;
  int number = 0;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    const std::string line = to_lower(trim(text.substr(start, end - start)));
    ++number;
    if (!line.starts_with("game=") && !line.starts_with("rng")) refuse_stray_moves(line, number);
    try {
      if (!line.starts_with(kLudiiMove) && line.find(kLudiiMove) != std::string::npos) {
        throw InputError("a move has to start its line");
      }
      if (line.starts_with("game=") && !trial.is_empty()) {
        add_record(records, std::exchange(trial, LudiiTrial()).finish());
      }
      trial.read(line, number);
      if (end == text.size()) add_record(records, trial.finish());
    } catch (const InputError& error) {
      fail_on_line(number, error.what());
    }
  }
  return records;
}

}  // namespace amazons
