#include "engine/records/move_block.hpp"

#include <algorithm>
#include <utility>

#include "engine/records/number_moves.hpp"
#include "engine/records/pgn.hpp"
#include "engine/records/text_reader.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

void swap_players(Record& record) {
  std::swap(record.players.white, record.players.black);
  if (!record.result.empty()) record.result = win_for(opponent(*winner(record)));
}

// Parentheses with moves in them are a variation of the move before. Returns false if they are not.
bool keep_variation(Record& record, std::size_t earlier_moves, const Aside& aside, int depth) {
  const std::optional<std::string> word = find_move_word(aside.text);
  if (!word) return false;
  if (earlier_moves > 0 && depth < kMaxListedNesting) {
    const Position branch = position_after(record.game, earlier_moves - 1);
    if (std::optional<Record> line = read_line_of_play(aside.text, branch, depth + 1)) {
      make_note(record.notes, earlier_moves - 1)
          .variations.push_back({std::move(line->game), std::move(line->notes), line->comment});
      return true;
    }
  }
  if (record.warnings.empty()) {
    record.warnings.push_back("line " + std::to_string(aside.line) + ": " + quote(*word) +
                              " is in parentheses but no variation, so it is only a comment");
  }
  return false;
}

void keep_aside(Record& record, std::size_t earlier_moves, const Aside& aside, int depth) {
  if (aside.in_parentheses && keep_variation(record, earlier_moves, aside, depth)) return;
  if (earlier_moves == 0) return add_comment(record.comment, join(split_words(aside.text)));
  read_pgn_comment(aside.text, make_note(record.notes, earlier_moves - 1));
}

}  // namespace

void MoveBlock::add_number(int number) {
  refuse_part_move();
  gap = Gap::kNone;  // a game that counts on goes on
  next_number_ = number;
}

void MoveBlock::add_move(const WrittenMove& move, std::string_view text, int line) {
  constexpr std::size_t kLongestText = 32;  // one word may hold a whole game
  if (next_number_) check_number(*std::exchange(next_number_, std::nullopt), text, line);
  moves_.push_back(
      {move, std::string(text.substr(0, kLongestText)), line, has_header ? Gap::kNone : gap});
  gap = Gap::kNone;
}

void MoveBlock::add_squares(std::span<const Square> squares, std::string_view text, int line) {
  if (squares.size() >= 3) refuse_part_move();
  if (!squares.empty()) part_text_.append(part_.empty() ? "" : " ").append(text);
  for (const Square square : squares) {
    if (part_.empty()) part_line_ = line;
    if (part_.size() == 2 && square == part_[1] && squares.size() != 3) continue;  // d1d7,d7g7
    part_.push_back(square);
    if (part_.size() < 3) continue;
    add_move({Bitboard(part_[0]), part_[1], part_[2]}, part_text_, line);
    part_.clear();
  }
  if (part_.empty()) part_text_.clear();
}

void MoveBlock::add_numbers(std::span<const int> numbers, std::string_view text, int line) {
  refuse_part_move();
  is_numeric = true;
  if (is_no_move(numbers)) return;
  if (!start && moves_.empty()) start = start_for_numbers(numbers);
  if (!start) fail_at_move(line, text, "these numbers fit no standard start: put a FEN above them");
  Move move;
  try {
    move = move_from_numbers(numbers, start->size());
  } catch (const InputError& error) {
    fail_at_move(line, text, error.what());
  }
  add_move({Bitboard(move.from), move.to, move.arrow}, text, line);
}

void MoveBlock::add_aside(const Aside& aside) {
  if (remarks_.size() >= kMaxBlockAsides) {
    fail_on_line(aside.line, "there are over " + std::to_string(kMaxBlockAsides) + " comments");
  }
  remarks_.push_back({moves_.size(), aside});
}

void MoveBlock::add_fault(Fault fault) {
  if (moves_.empty() || remarks_.size() >= kMaxBlockAsides) return;
  remarks_.push_back({moves_.size(), {}, fault});
}

// Without a lost line the rest of a game may well be legal, and only the numbers tell.
void MoveBlock::check_number(int number, std::string_view text, int line) {
  const int due = last_number_.value_or(start ? number : 0) + 1;
  counts_rounds_ = counts_rounds_ && number <= due;
  counts_turns_ = counts_turns_ && number == static_cast<int>(moves_.size()) + 1;
  last_number_ = number;
  if (counts_rounds_ || counts_turns_) return;
  fail_at_move(line, text,
               "it has the number " + std::to_string(number) + ", so moves before it are missing");
}

void MoveBlock::fail_at_move(int line, std::string_view text, const std::string& why) const {
  fail_on_move(line, moves_.size(), text, why);
}

void MoveBlock::refuse_part_move() const {
  if (!part_.empty())
    fail_at_move(part_line_, part_text_, "a move is three squares, as in d1-d7/g7");
}

void MoveBlock::finish(std::vector<Record>& records, std::optional<int> side, int depth) {
  refuse_part_move();
  std::span<const ListedMove> rest = moves_;
  auto remark = remarks_.begin();
  for (bool more = is_stated || has_header || !rest.empty(); more; more = !rest.empty()) {
    const std::size_t first = moves_.size() - rest.size();
    Game game = replay_first_game(rest, start, side);
    rest = rest.subspan(game.turns().size());
    Record next = rest.empty() ? record : Record();
    next.game = std::move(game);
    if (is_ccgc && next.game.start().side_to_move() == Color::kBlack) swap_players(next);
    const std::size_t end = moves_.size() - rest.size();
    for (; remark != remarks_.end() && remark->earlier_moves <= end; ++remark) {
      const std::size_t earlier_moves = remark->earlier_moves - first;
      if (remark->fault == Fault::kNone) {
        keep_aside(next, earlier_moves, remark->aside, depth);
      } else {
        make_note(next.notes, earlier_moves - 1).fault = remark->fault;
      }
    }
    add_record(records, std::move(next));
  }
  // No game is left to hold these.
  for (; remark != remarks_.end(); ++remark) {
    if (remark->aside.in_parentheses) refuse_stray_moves(remark->aside.text, remark->aside.line);
  }
}

}  // namespace amazons
