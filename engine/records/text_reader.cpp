#include "engine/records/text_reader.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/fen.hpp"
#include "engine/records/ccgc.hpp"
#include "engine/records/comments.hpp"
#include "engine/records/pgn.hpp"
#include "engine/records/replay.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

bool consists_of(std::string_view word, std::string_view characters) {
  return word.find_first_not_of(characters) == std::string_view::npos;
}

// A date such as 10/10/2018 is no FEN, so a board needs a piece or, as all that follows, its side.
bool starts_with_fen(Words words) {
  if (words.empty() || !consists_of(words[0], "0123456789Qq*Pp/[]")) return false;
  if (words.size() == 2 && (words[1] == "w" || words[1] == "b")) return true;
  return !consists_of(words[0], "0123456789Pp/[]") && words[0].find('/') != std::string_view::npos;
}

void swap_players(Record& record) {
  std::swap(record.players.white, record.players.black);
  if (!record.result.empty()) record.result = win_for(opponent(*winner(record)));
}

// What has been read since the last sure end of a game.
struct MoveBlock {
  Record record;
  std::optional<Position> start;
  std::vector<ListedMove> moves;
  bool has_header = false;
  bool has_event_tag = false;
  bool is_pgn = false;
  bool is_ccgc = false;

  std::optional<int> next_number;  // written before the coming move
  std::optional<int> last_number;
  bool counts_rounds = true;  // no number has been skipped
  bool counts_turns = true;   // each number has been its move's place in the list

  // A move of which only some squares have come.
  std::vector<Square> part;
  std::string part_text;
  int part_line = 0;
};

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
    comments_.finish();
    end_block();
    return std::move(records_);
  }

 private:
  void read_line(std::string_view line) {
    gap_ = std::max(gap_, line.empty() ? Gap::kParagraph : Gap::kLine);
    if (line.empty()) return;
    if (!comments_.is_inside()) read_headers(line);
    const std::string code = comments_.strip(fold_to_ascii(line), line_, block_.is_pgn);
    const std::string lower = to_lower(code);
    const std::vector<std::string_view> as_written = split_words(code);
    const std::vector<std::string_view> words = split_words(lower);
    const std::size_t first = read_fen(as_written);
    if (first == 0 && !is_move_line(words) && !continues_moves(words)) {
      gap_ = Gap::kParagraph;
      return;
    }
    for (std::size_t i = first; i < words.size(); ++i) {
      const bool is_last_star = words[i] == "*" && i + 1 == words.size();
      if (const std::optional<std::string> result = is_last_star ? "" : parse_ending(words[i])) {
        if (block_.record.result.empty()) block_.record.result = *result;
        end_block();
      } else if (!is_filler(words[i])) {
        read_word(words[i], as_written[i]);
      }
    }
  }

  // Directly below moves, a lone or a numbered word is a damaged move rather than a remark.
  bool continues_moves(Words words) const {
    if (block_.moves.empty() || gap_ == Gap::kParagraph) return false;
    std::string_view first = words[0];
    const bool numbered = take_move_number(first) && consists_of(first, ".)");
    return words.size() == 1 || (numbered && block_.last_number);
  }

  void read_headers(std::string_view& line) {
    while (const std::optional<PgnTag> tag = on_this_line([&] { return take_pgn_tag(line); })) {
      if (!block_.moves.empty() || (tag->name == "event" && block_.has_event_tag)) end_block();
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
  }

  // Returns how many of the words give a start position.
  std::size_t read_fen(Words words) {
    std::size_t next = 0;
    while (next < words.size() && is_filler(to_lower(words[next]))) ++next;
    if (!starts_with_fen(words.subspan(next))) return 0;
    std::string fen(words[next++]);
    if (next < words.size() && words[next].size() == 1) fen.append(" ").append(words[next++]);
    while (next < words.size() && consists_of(words[next], "-0123456789")) ++next;
    if (!block_.moves.empty() || block_.start) end_block();
    set_start(fen);
    return next;
  }

  void set_start(std::string_view fen) {
    on_this_line([&] { block_.start = parse_fen(fen); });
    block_.has_header = true;
  }

  void read_word(std::string_view word, std::string_view as_written) {
    if (const std::optional<int> number = take_move_number(word)) {
      read_number(*number, word.starts_with(".."));
      word.remove_prefix(std::min(word.find_first_not_of(".):,;"), word.size()));
    }
    const std::string_view text = as_written.substr(as_written.size() - word.size());
    if (const std::optional<WrittenMove> move = parse_coded_move(word)) {
      refuse_part_move();
      add_move(*move, text);
    } else if (const std::optional<std::vector<Square>> squares = parse_squares(word)) {
      add_squares(*squares, text);
    } else {
      fail_at_move(
          line_, as_written,
          "a move is three squares from a1 to j10, as in d1-d7/g7, and a comment starts with #");
    }
  }

  void read_number(int number, bool second_half) {
    refuse_part_move();
    const bool restarts =
        number == 1 && !second_half && (block_.moves.size() > 1 || gap_ != Gap::kNone);
    if (restarts && !block_.moves.empty()) end_block();
    gap_ = Gap::kNone;  // a game that counts on goes on
    block_.next_number = number;
  }

  void add_squares(const std::vector<Square>& squares, std::string_view text) {
    if (squares.size() >= 3) refuse_part_move();
    std::vector<Square>& part = block_.part;
    if (!squares.empty()) block_.part_text.append(part.empty() ? "" : " ").append(text);
    for (const Square square : squares) {
      if (part.empty()) block_.part_line = line_;
      if (part.size() == 2 && square == part[1] && squares.size() != 3) continue;  // d1d7,d7g7
      part.push_back(square);
      if (part.size() < 3) continue;
      add_move({Bitboard(part[0]), part[1], part[2]}, block_.part_text);
      part.clear();
    }
    if (part.empty()) block_.part_text.clear();
  }

  void add_move(const WrittenMove& move, std::string_view text) {
    constexpr std::size_t kLongestText = 32;  // one word may hold a whole game
    if (block_.next_number) check_number(*std::exchange(block_.next_number, std::nullopt), text);
    block_.moves.push_back({move, std::string(text.substr(0, kLongestText)), line_,
                            block_.has_header ? Gap::kNone : gap_});
    gap_ = Gap::kNone;
  }

  // Without a lost line the rest of a game may well be legal, and only the numbers tell.
  void check_number(int number, std::string_view text) {
    const int due = block_.last_number.value_or(block_.start ? number : 0) + 1;
    block_.counts_rounds = block_.counts_rounds && number <= due;
    block_.counts_turns =
        block_.counts_turns && number == static_cast<int>(block_.moves.size()) + 1;
    block_.last_number = number;
    if (block_.counts_rounds || block_.counts_turns) return;
    fail_at_move(
        line_, text,
        "it has the number " + std::to_string(number) + ", so moves before it are missing");
  }

  void refuse_part_move() const {
    if (block_.part.empty()) return;
    fail_at_move(block_.part_line, block_.part_text, "a move is three squares, as in d1-d7/g7");
  }

  void end_block() {
    refuse_part_move();
    std::span<const ListedMove> rest = block_.moves;
    for (bool more = block_.has_header || !rest.empty(); more; more = !rest.empty()) {
      Game game = replay_first_game(rest, block_.start);
      rest = rest.subspan(game.turns().size());
      Record record = rest.empty() ? block_.record : Record();
      record.game = std::move(game);
      if (block_.is_ccgc && record.game.start().side_to_move() == Color::kBlack)
        swap_players(record);
      add_record(records_, std::move(record));
    }
    block_ = MoveBlock();
  }

  [[noreturn]] void fail_at_move(int line, std::string_view text, const std::string& why) const {
    fail_on_move(line, block_.moves.size(), text, why);
  }

  template <typename Action>
  std::invoke_result_t<Action> on_this_line(Action&& action) const {
    try {
      return action();
    } catch (const InputError& error) {
      fail_on_line(line_, error.what());
    }
  }

  std::vector<Record> records_;
  MoveBlock block_;
  CommentStripper comments_;
  int line_ = 0;
  Gap gap_ = Gap::kNone;
};

}  // namespace

std::vector<Record> read_move_lists(std::string_view text) { return MoveListReader().read(text); }

}  // namespace amazons
