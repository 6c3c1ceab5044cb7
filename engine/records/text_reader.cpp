#include "engine/records/text_reader.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/records/ccgc.hpp"
#include "engine/records/move_block.hpp"
#include "engine/records/number_moves.hpp"
#include "engine/records/pgn.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

bool consists_of(std::string_view word, std::string_view characters) {
  return word.find_first_not_of(characters) == std::string_view::npos;
}

std::string_view without_final_stops(std::string_view word) {
  return word.substr(0, word.find_last_not_of(",;.") + 1);
}

// A date such as 10/10/2018 is no FEN, so a board needs a piece or, as all that follows, its side.
bool starts_with_fen(Words words, bool starts_line) {
  if (!consists_of(words[0], "0123456789Qq*Pp/[]")) return false;
  const bool has_side = words.size() > 1 && (words[1] == "w" || words[1] == "b");
  if (starts_line && has_side && words.size() == 2) return true;
  return !consists_of(words[0], "0123456789Pp/[]") &&
         (has_side || std::ranges::count(words[0], '/') > (starts_line ? 0 : 1));
}

bool has_squares(std::string_view word) {
  return parse_coded_move(word) || !parse_squares(word).value_or(std::vector<Square>()).empty();
}

// Such as DJDDG, which among SAU's moves is one of them, mistyped.
bool is_nearly_coded(std::string_view word) {
  const auto is_sau_letter = [](char c) { return c >= 'a' && c <= 'j'; };
  return word.size() <= 7 && std::ranges::count_if(word, is_sau_letter) >= 5;
}

class MoveListReader {
 public:
  explicit MoveListReader(const ReadOptions& options) : options_(options) {}
  MoveListReader(const Position& start, int depth) : depth_(depth) { block_.start = start; }

  std::vector<Record> read(std::string_view text) {
    while (!text.empty()) {
      ++line_;
      const std::size_t end = std::min(text.find('\n'), text.size());
      if (end > kMaxRecordLineBytes) fail_on_line(line_, "the line is over 1 MiB long");
      read_line(trim(text.substr(0, end)));
      text.remove_prefix(std::min(end + 1, text.size()));
    }
    comments_.finish();
    end_block();
    return std::move(records_);
  }

 private:
  void read_line(std::string_view line) {
    block_.gap = std::max(block_.gap, line.empty() ? Gap::kParagraph : Gap::kLine);
    if (line.empty()) return;
    if (!comments_.is_inside()) read_headers(line);
    code_ = comments_.strip(fold_to_ascii(line), line_, block_.is_pgn);
    std::ranges::replace(code_, '"', ' ');
    lower_ = to_lower(code_);
    asides_ = comments_.asides();
    const std::vector<std::string_view> words = split_words(lower_);
    const std::size_t first = read_start(split_words(code_));
    if (first == 0 && read_numbers()) return;
    if (first == 0 && !holds_moves(words)) return skip_prose(words);
    if (first == 0 && is_game_by_itself()) end_block();
    skipped_words_ = 0;
    const std::size_t earlier_moves = block_.moves().size();
    read_words(Words(words).subspan(first), true);
    take_asides(code_.size());
    if (block_.moves().size() > earlier_moves) note_words_among_moves(earlier_moves);
  }

  bool holds_moves(Words words) const {
    return is_move_line(words) || find_move_word(code_) ||
           (block_.is_in_mid_move() && std::ranges::any_of(words, has_squares));
  }

  void skip_prose(Words words) {
    for (const std::string_view word : words) {
      if (words.size() <= 2) skip_word(word);
    }
    block_.gap = Gap::kParagraph;
    for (const Aside& aside : asides_) {
      if (!aside.in_parentheses || find_move_word(aside.text)) block_.add_aside(aside);
    }
  }

  void skip_word(std::string_view word) {
    ++skipped_words_;
    if (!block_.moves().empty() && (word == "undo" || word == "takeback")) {
      fail_on_line(line_,
                   quote(word) + " cannot be followed: delete it and the moves it takes back");
    }
    if (is_nearly_coded(word)) nearly_coded_ = {std::string(as_written(word)), line_};
    refuse_nearly_coded();
  }

  void refuse_nearly_coded() const {
    if (nearly_coded_.second == 0 || coded_line_ == 0) return;
    if (std::abs(nearly_coded_.second - coded_line_) > 1) return;
    fail_on_line(nearly_coded_.second,
                 quote(nearly_coded_.first) + " is no move: that is six letters from A to J");
  }

  // A sentence below a plain list may well speak of a move that was not played.
  void note_words_among_moves(std::size_t earlier_moves) {
    if (earlier_moves == 0) is_wordy_ = skipped_words_ > 0;
    if (is_wordy_ || skipped_words_ < 3) return;
    is_wordy_ = true;
    block_.record.warnings.push_back("line " + std::to_string(line_) + ": " +
                                     quote(block_.moves()[earlier_moves].text) +
                                     " is read as a move: put # before a remark");
  }

  bool is_game_by_itself() const {
    if (!options_.line_per_game || block_.is_pgn || block_.is_ccgc || block_.is_numbered())
      return false;
    const std::vector<ListedMove>& moves = block_.moves();
    if (moves.empty() ? !block_.is_stated : moves.front().line != moves.back().line) return false;
    const Position start = Position::start(options_.side.value_or(kMaxSide));
    return read_line_of_play(code_, start, kMaxListedNesting).has_value();
  }

  void read_headers(std::string_view& line) {
    while (const std::optional<PgnTag> tag = on_this_line([&] { return take_pgn_tag(line); })) {
      if (!block_.moves().empty() || (tag->name == "event" && block_.has_event_tag)) end_block();
      block_.has_header = block_.is_pgn = true;
      block_.has_event_tag = block_.has_event_tag || tag->name == "event";
      on_this_line([&] { apply_pgn_tag(*tag, block_.record); });
      if (tag->name == "fen" && to_lower(tag->value) != "startpos") set_start(tag->value);
    }
    std::optional<Record> header = on_this_line([&] { return take_ccgc_header(line); });
    if (!header) return;
    end_block();
    block_.record = std::move(*header);
    block_.has_header = block_.is_ccgc = true;
    // The header's semicolon starts no comment if moves follow.
    for (const std::string_view semicolon : {";", "；"}) {
      if (line.starts_with(semicolon) && find_move_word(line)) line.remove_prefix(semicolon.size());
    }
  }

  // Returns how many of the words lead up to and give a start position.
  std::size_t read_start(Words words) {
    bool starts_line = true;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string word = to_lower(words[i]);
      if (word == "startpos" && starts_line) {
        if (!block_.moves().empty() || block_.is_stated) end_block();
        block_.is_stated = true;
        return i + 1;
      }
      if (starts_with_fen(words.subspan(i), starts_line)) return i + read_fen(words.subspan(i));
      if (find_move_word(word)) break;
      starts_line = starts_line && is_filler(word);
    }
    return 0;
  }

  std::size_t read_fen(Words words) {
    std::string fen(words[0]);
    std::size_t next = 1;
    const std::string side = next < words.size() ? to_lower(without_final_stops(words[next])) : "";
    if ((side.size() == 1 && !is_digit(side[0])) || side == "white" || side == "black") {
      fen.append(" ").append(side, 0, 1);
      ++next;
    }
    // Castling, en passant and two counters.
    const std::size_t last = std::min(next + 4, words.size());
    while (next < last && consists_of(words[next], "-0123456789")) ++next;
    if (next + 1 < words.size() && is_digit(words[next].back()) && words[next].size() == 1) {
      fail_on_line(line_, "moves in numbers go on the lines below the FEN");
    }
    if (!block_.moves().empty() || block_.start || block_.is_stated) end_block();
    set_start(fen);
    block_.is_stated = true;
    return next;
  }

  void set_start(std::string_view fen) {
    on_this_line([&] { block_.start = parse_lone_fen(fen); });
    block_.has_header = true;
  }

  bool read_numbers() {
    if (count_coordinates(lower_) > 0 && find_move_word(code_)) return false;
    const std::vector<int> numbers =
        on_this_line([&] { return parse_number_moves(code_, block_.is_numeric); });
    for (std::size_t i = 0; i < numbers.size(); i += kNumbersPerMove) {
      const std::span<const int> move = std::span(numbers).subspan(i, kNumbersPerMove);
      if (is_no_move(move) && !block_.moves().empty()) end_block();
      block_.add_numbers(move, trim(code_), line_);
    }
    if (!numbers.empty()) take_asides(code_.size());
    return !numbers.empty();
  }

  // The words point into lower_.
  void read_words(Words words, bool starts_line) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string_view word = words[i];
      take_asides(static_cast<std::size_t>(word.data() - lower_.data()));
      const bool is_last = i + 1 == words.size();
      if (const std::optional<std::string> result =
              is_last && word == "*" ? "" : parse_ending(word)) {
        if (block_.record.result.empty()) block_.record.result = *result;
        end_block();
      } else if (const Fault fault = parse_pgn_glyph(word); fault != Fault::kNone) {
        block_.add_fault(fault);
      } else if (!is_filler(word)) {
        // A bare number elsewhere may be a time or a score.
        const bool may_count = starts_line || !is_digit(word.back()) ||
                               (!is_last && skipped_words_ == 0 && has_squares(words[i + 1]));
        read_word(word, starts_line, may_count);
        starts_line = false;
      }
    }
  }

  void read_word(std::string_view whole, bool starts_line, bool may_count) {
    std::string_view word = whole;
    const std::optional<int> number = take_move_number(word);
    const bool second_half = word.starts_with("..");
    if (number) word.remove_prefix(std::min(word.find_first_not_of(".):,;"), word.size()));
    const std::optional<WrittenMove> coded = parse_coded_move(word);
    const std::optional<std::vector<Square>> squares = parse_squares(word);
    if (!coded && !squares) return read_other_word(whole, starts_line);
    const bool is_plain_number = word.find_first_of("%*") == std::string_view::npos;
    if (number && (has_squares(word) || (may_count && is_plain_number))) {
      read_number(*number, second_half);
    }
    if (!coded) return block_.add_squares(*squares, as_written(word), line_);
    block_.refuse_part_move();
    if (word[0] != 'q') coded_line_ = line_;
    refuse_nearly_coded();
    block_.add_move(*coded, as_written(word), line_);
  }

  void read_other_word(std::string_view word, bool starts_line) {
    const bool is_label = word.ends_with(':') && word.size() <= 4;  // P1:
    const bool is_move_like = find_move_word(word) || (count_coordinates(word) > 0 && !is_label);
    if (starts_with_fen({{as_written(word)}}, false)) {
      fail_on_line(line_, "a FEN goes before the moves, or on a line of its own");
    }
    if (!is_move_like) return skip_word(word);
    // A row of a table, as in 1,white,d1,d7,g7,0.5, or a move with a label.
    std::vector<std::string_view> cells;
    for (std::size_t first = 0, end = 0; first < word.size(); first = end + 1) {
      end = std::min(word.find_first_of(",;:=|", first), word.size());
      if (end > first) cells.push_back(word.substr(first, end - first));
    }
    if (cells.size() > 1 && word[0] != 'q') return read_words(cells, starts_line);
    block_.fail_at_move(
        line_, as_written(word),
        "a move is three squares from a1 to j10, as in d1-d7/g7, and a comment starts with #");
  }

  void read_number(int number, bool second_half) {
    const bool restarts =
        number == 1 && !second_half && (block_.moves().size() > 1 || block_.gap != Gap::kNone);
    if (restarts && !block_.moves().empty()) end_block();
    block_.add_number(number);
  }

  void take_asides(std::size_t up_to) {
    for (; !asides_.empty() && asides_.front().place <= up_to; asides_ = asides_.subspan(1)) {
      block_.add_aside(asides_.front());
    }
  }

  std::string_view as_written(std::string_view word) const {
    return std::string_view(code_).substr(word.data() - lower_.data(), word.size());
  }

  void end_block() {
    block_.finish(records_, options_.side, depth_);
    const Gap gap = block_.gap;
    block_ = MoveBlock();
    block_.gap = gap;
  }

  template <typename Action>
  std::invoke_result_t<Action> on_this_line(Action&& action) const {
    try {
      return action();
    } catch (const InputError& error) {
      fail_on_line(line_, error.what());
    }
  }

  ReadOptions options_;
  int depth_ = 0;
  std::vector<Record> records_;
  MoveBlock block_;
  CommentStripper comments_;
  bool is_wordy_ = false;                       // this game has words among its moves
  std::pair<std::string, int> nearly_coded_{};  // the last such word, and its line
  int coded_line_ = 0;                          // of the last move in SAU's letters

  // The line in hand.
  int line_ = 0;
  std::string code_;  // without its comments
  std::string lower_;
  std::span<const Aside> asides_;  // not yet taken
  int skipped_words_ = 0;
};

}  // namespace

std::vector<Record> read_move_lists(std::string_view text) { return read_move_lists(text, {}); }

std::vector<Record> read_move_lists(std::string_view text, const ReadOptions& options) {
  return MoveListReader(options).read(text);
}

std::optional<Record> read_line_of_play(std::string_view text, const Position& start, int depth) {
  try {
    std::vector<Record> records = MoveListReader(start, depth).read(text);
    if (records.size() != 1 || records[0].game.turns().empty() ||
        records[0].game.start() != start) {
      return std::nullopt;
    }
    return std::move(records[0]);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace amazons
