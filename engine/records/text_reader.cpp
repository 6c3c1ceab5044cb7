#include "engine/records/text_reader.hpp"

#include <algorithm>
#include <array>

#include "engine/fen.hpp"
#include "engine/records/ccgc.hpp"
#include "engine/records/pgn.hpp"
#include "engine/records/replay.hpp"
#include "engine/text.hpp"

namespace amazons {
namespace {

using Words = std::span<const std::string_view>;

// Words that may stand among moves and say nothing new.
bool is_filler(std::string_view word) {
  static constexpr std::array<std::string_view, 11> kLabels{
      "white", "black", "w", "b", "move", "moves", "position", "startpos", "fen", "result", "end"};
  if (word.starts_with('$')) return word.find_first_not_of("$0123456789") == std::string_view::npos;
  word = word.substr(0, word.find_last_not_of(":.,") + 1);
  return std::ranges::find(kLabels, word) != kLabels.end();
}

bool is_ending(std::string_view word) {
  word = word.substr(0, word.find_last_not_of(".,;") + 1);
  return !normal_result(word).empty() || word == "resign" || word == "resigns" || word == "1/2-1/2";
}

// Takes "12", "12." or "12..." off the front of a word.
std::optional<std::string_view> take_move_number(std::string_view& word) {
  const std::size_t first = std::min(word.find_first_not_of("\"|"), word.size());
  const std::size_t end = std::min(word.find_first_not_of("0123456789", first), word.size());
  if (end == first || end - first > 3) return std::nullopt;
  const std::string_view number = word.substr(first, end - first);
  word.remove_prefix(end);
  return number;
}

// A date such as 10/10/2018 is no FEN, so a board needs a piece or, as all that follows, its side.
bool starts_with_fen(Words words) {
  const std::string_view board = words[0];
  if (board.find_first_not_of("0123456789Qq*Pp/[]") != std::string_view::npos) return false;
  if (words.size() == 2 && (words[1] == "w" || words[1] == "b")) return true;
  return board.find_first_of("Qq*") != std::string_view::npos &&
         board.find('/') != std::string_view::npos;
}

// Anything else is a title or a remark, and is skipped.
bool is_move_line(Words words) {
  bool only_notation = true;
  bool after_square = false;
  for (std::string_view word : words) {
    if (is_ending(word) || is_filler(word)) continue;
    take_move_number(word);
    const std::optional<std::vector<Square>> squares = parse_squares(word);
    const bool is_square = squares && !squares->empty();
    const bool is_coded = parse_coded_move(word).has_value();
    if (resembles_move(word) || (is_coded && only_notation) || (is_square && after_square))
      return true;
    after_square = is_square;
    only_notation = only_notation && squares;
  }
  return only_notation;
}

class MoveListReader {
 public:
  std::vector<Record> read(std::string_view text) {
    while (!text.empty()) {
      ++line_;
      const std::size_t end = std::min(text.find('\n'), text.size());
      if (end > kMaxRecordLineBytes) fail_on_line(line_, "the line is over 1 MiB long");
      read_line(trim(text.substr(0, end)));
      text.remove_prefix(std::min(end + 1, text.size()));
    }
    if (in_braces_ || variations_ > 0)
      fail_on_line(comment_line_, "this comment or variation is never closed");
    end_game();
    return std::move(records_);
  }

 private:
  void read_line(std::string_view line) {
    gap_ = std::max(gap_, line.empty() ? Gap::kParagraph : Gap::kLine);
    if (!in_braces_ && variations_ == 0) read_headers(line);
    const std::string code = without_comments(fold_to_ascii(line));
    const std::string lower = to_lower(code);
    const std::vector<std::string_view> words = split_words(lower);
    const std::size_t skipped = read_fen(split_words(code));
    const Words rest = Words(words).subspan(skipped);
    if (skipped > 0 || is_move_line(rest) || continues_moves(rest)) {
      for (const std::string_view word : rest) read_word(word, word.data() == rest.back().data());
    } else {
      gap_ = Gap::kParagraph;
    }
  }

  // Directly below moves, a lone or a numbered word is a damaged move rather than a remark.
  bool continues_moves(Words words) const {
    if (moves_.empty() || gap_ == Gap::kParagraph || words.empty()) return false;
    std::string_view first = words[0];
    const bool numbered =
        take_move_number(first) && first.find_first_not_of(".)") == std::string_view::npos;
    return words.size() == 1 || (numbered && numbered_);
  }

  void read_headers(std::string_view& line) {
    while (const std::optional<PgnTag> tag = take_pgn_tag(line)) {
      if (!moves_.empty() || (tag->name == "event" && has_event_tag_)) end_game();
      has_header_ = is_pgn_ = true;
      has_event_tag_ = has_event_tag_ || tag->name == "event";
      on_this_line([&] {
        apply_pgn_tag(*tag, record_);
        if (tag->name == "fen" && to_lower(tag->value) != "startpos")
          start_ = parse_fen(tag->value);
      });
    }
    std::optional<Record> header;
    on_this_line([&] { header = take_ccgc_header(line); });
    if (!header) return;
    end_game();
    record_ = std::move(*header);
    has_header_ = names_by_order_ = true;
  }

  template <typename Action>
  void on_this_line(Action&& action) const {
    try {
      action();
    } catch (const InputError& error) {
      fail_on_line(line_, error.what());
    }
  }

  // Returns how many of the words give a start position.
  std::size_t read_fen(Words words) {
    std::size_t next = 0;
    while (next < words.size() && is_filler(to_lower(words[next]))) ++next;
    if (next == words.size() || !starts_with_fen(words.subspan(next))) return 0;
    std::string fen(words[next++]);
    if (next < words.size() && words[next].size() == 1) fen.append(" ").append(words[next++]);
    while (next < words.size() &&
           words[next].find_first_not_of("-0123456789") == std::string_view::npos)
      ++next;
    if (!moves_.empty() || start_) end_game();
    on_this_line([&] { start_ = parse_fen(fen); });
    has_header_ = true;
    return next;
  }

  std::string without_comments(std::string_view line) {
    std::string code;
    for (; !line.empty(); line.remove_prefix(1)) {
      const char c = line[0];
      const bool starts_word = code.empty() || code.back() == ' ' || code.back() == '\t';
      if (in_braces_) {
        in_braces_ = c != '}';
      } else if (starts_line_comment(line, starts_word)) {
        break;
      } else if (c == '{' || (c == '(' && (variations_ > 0 || (starts_word && !is_arrow(line))))) {
        if (variations_ == 0) comment_line_ = line_;
        in_braces_ = c == '{';
        variations_ += c == '(' ? 1 : 0;
        code += ' ';
      } else if (variations_ > 0) {
        variations_ -= c == ')' ? 1 : 0;
      } else {
        code += c;
      }
    }
    return code;
  }

  static bool is_arrow(std::string_view line) {
    const std::size_t close = line.substr(0, 8).find(')');
    if (close == std::string_view::npos) return false;
    const std::optional<std::vector<Square>> squares =
        parse_squares(to_lower(line.substr(0, close)));
    return squares && squares->size() == 1;
  }

  bool starts_line_comment(std::string_view line, bool starts_word) const {
    if (line[0] != ';')
      return starts_word && (line[0] == '#' || line[0] == '%' || line.starts_with("//"));
    if (is_pgn_) return true;
    // Outside PGN a semicolon may just as well separate moves.
    const std::string next = to_lower(trim(line.substr(1, 32)));
    const std::string_view word = std::string_view(next).substr(0, next.find_first_of(" \t;"));
    return !word.empty() && !is_move_line({&word, 1});
  }

  void read_word(std::string_view word, bool ends_line) {
    if (is_ending(word) || (word == "*" && ends_line)) {
      if (record_.result.empty())
        record_.result = normal_result(word.substr(0, word.find_last_not_of(".,;") + 1));
      end_game();
      return;
    }
    if (is_filler(word)) return;
    const std::string_view whole = word;
    if (const std::optional<std::string_view> number = take_move_number(word)) {
      read_number(*number, word.starts_with(".."));
      word.remove_prefix(std::min(word.find_first_not_of(".):,;"), word.size()));
    }
    if (const std::optional<WrittenMove> move = parse_coded_move(word)) {
      refuse_part_move();
      add_move(*move, std::string(word));
    } else if (const std::optional<std::vector<Square>> squares = parse_squares(word)) {
      add_squares(*squares, word);
    } else {
      fail_on_line(line_, "move " + std::to_string(moves_.size() + 1) + ' ' + quote(whole) +
                              ": a move is three squares from a1 to j10, as in d1-d7/g7, and a "
                              "comment starts with #");
    }
  }

  void read_number(std::string_view number, bool second_half) {
    refuse_part_move();
    const bool restarts =
        number == "1" && !second_half && (moves_.size() > 1 || gap_ != Gap::kNone);
    if (restarts && !moves_.empty()) end_game();
    gap_ = Gap::kNone;  // a game that counts on goes on
    numbered_ = true;
  }

  void add_squares(const std::vector<Square>& squares, std::string_view word) {
    if (squares.size() >= 3) refuse_part_move();
    if (!squares.empty()) part_text_.append(part_.empty() ? "" : " ").append(word);
    for (const Square square : squares) {
      if (part_.empty()) part_line_ = line_;
      if (part_.size() == 2 && square == part_[1]) continue;  // as in d1d7,d7g7
      part_.push_back(square);
      if (part_.size() < 3) continue;
      add_move({Bitboard(part_[0]), part_[1], part_[2]}, part_text_.substr(0, 40));
      part_.clear();
    }
    if (part_.empty()) part_text_.clear();
  }

  void add_move(const WrittenMove& move, std::string text) {
    moves_.push_back({move, std::move(text), line_, has_header_ ? Gap::kNone : gap_});
    gap_ = Gap::kNone;
  }

  void refuse_part_move() const {
    if (part_.empty()) return;
    fail_on_line(part_line_, "move " + std::to_string(moves_.size() + 1) + ' ' + quote(part_text_) +
                                 ": a move is three squares, as in d1-d7/g7");
  }

  void end_game() {
    refuse_part_move();
    std::span<const ListedMove> rest = moves_;
    for (bool more = has_header_ || !rest.empty(); more; more = !rest.empty()) {
      Game game = replay_first_game(rest, start_);
      rest = rest.subspan(game.turns().size());
      Record record = rest.empty() ? record_ : Record();
      record.game = std::move(game);
      if (names_by_order_ && record.game.start().side_to_move() == Color::kBlack)
        swap_sides(record);
      add_record(records_, std::move(record));
    }
    record_ = Record();
    start_.reset();
    moves_.clear();
    has_header_ = has_event_tag_ = is_pgn_ = names_by_order_ = numbered_ = false;
  }

  static void swap_sides(Record& record) {
    std::swap(record.players.white, record.players.black);
    if (!record.result.empty()) record.result = win_for(opponent(*winner(record)));
  }

  std::vector<Record> records_;
  int line_ = 0;
  Gap gap_ = Gap::kNone;
  bool in_braces_ = false;
  int variations_ = 0;
  int comment_line_ = 0;

  // What has been read since the last sure end of a game.
  Record record_;
  std::optional<Position> start_;
  std::vector<ListedMove> moves_;
  bool has_header_ = false;
  bool has_event_tag_ = false;
  bool is_pgn_ = false;
  bool names_by_order_ = false;
  bool numbered_ = false;

  // A move of which only some squares have come.
  std::vector<Square> part_;
  std::string part_text_;
  int part_line_ = 0;
};

}  // namespace

std::vector<Record> read_move_lists(std::string_view text) { return MoveListReader().read(text); }

}  // namespace amazons
