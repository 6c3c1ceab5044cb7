#include "engine/records/move_text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/notation/fen.hpp"
#include "engine/records/record.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

bool is_file_letter(char c) { return c >= 'a' && c < 'a' + kMaxSide; }

bool is_word_character(char c) { return (c >= 'a' && c <= 'z') || is_digit(c) || (c & 0x80) != 0; }

// Takes "1" to "10" off the front.
std::optional<int> take_written_rank(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  if (digits != "10" && (digits.size() != 1 || digits == "0")) return std::nullopt;
  text.remove_prefix(digits.size());
  return digits.size() == 2 ? 9 : digits[0] - '1';
}

std::optional<Square> take_written_square(std::string_view& text) {
  if (text.empty() || !is_file_letter(text[0])) return std::nullopt;
  std::string_view rest = text.substr(1);
  const std::optional<int> rank = take_written_rank(rest);
  if (!rank) return std::nullopt;
  const Square square(text[0] - 'a', *rank);
  text = rest;
  return square;
}

std::optional<WrittenMove> parse_san(std::string_view text) {
  Bitboard origins = kFrame;
  const auto keep = [&](int (Square::*coordinate)() const, int value) {
    for (const Square square : origins) {
      if ((square.*coordinate)() != value) origins ^= Bitboard(square);
    }
  };
  if (text.size() > 1 && is_file_letter(text[0]) && !is_digit(text[1])) {
    keep(&Square::file, text[0] - 'a');
    text.remove_prefix(1);
  } else if (const std::optional<int> rank = take_written_rank(text)) {
    keep(&Square::rank, *rank);
  }
  const std::optional<std::vector<Square>> squares = parse_squares(text);
  if (!squares || squares->size() != 2) return std::nullopt;
  return WrittenMove{origins, (*squares)[0], (*squares)[1]};
}

bool resembles_move(std::string_view word) {
  int squares = 0;
  for (char before = ' '; !word.empty();) {
    const bool inside_word = before >= 'a' && before <= 'z' && before != 'x' && before != 'q';
    if (!inside_word && take_written_square(word)) {
      if (++squares == 2 || word.starts_with('-')) return true;
      before = ' ';
    } else {
      before = word[0];
      word.remove_prefix(1);
    }
  }
  return false;
}

bool is_queen_step(Square from, Square to) {
  const int files = std::abs(from.file() - to.file());
  const int ranks = std::abs(from.rank() - to.rank());
  return from != to && (files == 0 || ranks == 0 || files == ranks);
}

// Words such as DECADE are six of SAU's letters too, but seldom make two queen's moves.
bool resembles_sau_move(std::string_view word) {
  const std::optional<WrittenMove> move = word[0] == 'q' ? std::nullopt : parse_coded_move(word);
  return move && is_queen_step(move->origins.lowest(), move->to) &&
         is_queen_step(move->to, move->arrow);
}

}  // namespace

Bitboard WrittenMove::legal_origins(const Position& position) const {
  Bitboard legal;
  for (const Square from : origins& position.amazons(position.side_to_move())) {
    if (position.is_legal({from, to, arrow})) legal |= Bitboard(from);
  }
  return legal;
}

std::string fold_to_ascii(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 21> kTwins{
      {{"\u00a0", " "},  {"\u2009", " "},  {"\u202f", " "},   {"\u3000", " "}, {"\u200b", ""},
       {"\u2010", "-"},  {"\u2011", "-"},  {"\u2012", "-"},   {"\u2013", "-"}, {"\u2014", "-"},
       {"\u2212", "-"},  {"\u2192", "-"},  {"\u00d7", "x"},   {"\u2018", "'"}, {"\u2019", "'"},
       {"\u201c", "\""}, {"\u201d", "\""}, {"\u2026", "..."}, {"\u3001", ","}, {"\u3002", "."},
       {"\u2022", " "}}};
  std::string folded;
  while (!text.empty()) {
    const auto twin =
        (text[0] & 0x80) == 0 ? kTwins.end() : std::ranges::find_if(kTwins, [&](const auto& pair) {
          return text.starts_with(pair.first);
        });
    // U+FF01 to U+FF5E repeat ASCII from '!' on.
    const bool wide =
        text.size() >= 3 && text.substr(0, 3) >= "\uff01" && text.substr(0, 3) <= "\uff5e";
    if (twin != kTwins.end()) {
      folded += twin->second;
      text.remove_prefix(twin->first.size());
    } else if (wide) {
      folded += static_cast<char>(' ' + (text[1] & 1) * 64 + (text[2] & 0x3f));
      text.remove_prefix(3);
    } else {
      folded += text[0];
      text.remove_prefix(1);
    }
  }
  return folded;
}

std::optional<std::string> find_move_word(std::string_view text) {
  const std::string folded = fold_to_ascii(text);
  const std::string lower = to_lower(folded);
  const std::vector<std::string_view> words = split_words(lower);
  int lone_squares = 0;  // as in "d1 to d7, arrow g7"
  std::size_t coordinates = 0;
  for (const std::string_view word : words) {
    const int count = count_coordinates(word);
    const std::optional<std::vector<Square>> squares = parse_squares(word);
    if (squares && squares->size() == 1) ++lone_squares;
    coordinates += count;
    if (resembles_move(word) || resembles_sau_move(word) || count >= 3 ||
        (coordinates >= 3 && (lone_squares >= 2 || coordinates == words.size()))) {
      return folded.substr(word.data() - lower.data(), word.size());
    }
  }
  return std::nullopt;
}

void refuse_stray_moves(std::string_view text, int line) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1, ++line) {
    end = std::min(text.find('\n', start), text.size());
    const std::string_view row = text.substr(start, end - start);
    if (const std::optional<std::string> word = find_move_word(row.substr(0, row.find('#')))) {
      fail_on_line(line, quote(*word) + " looks like a move, but stands outside every game: " +
                             "put # before a remark");
    }
  }
}

Position parse_lone_fen(std::string_view text) {
  const Position position = parse_fen(text);
  text = trim(text);
  if (const auto word = find_move_word(text.substr(split_words(text)[0].size()))) {
    throw InputError(quote(*word) + " follows the FEN, where no move can stand");
  }
  return position;
}

int count_coordinates(std::string_view word) {
  const auto is_letter = [&](std::size_t i) { return word[i] >= 'a' && word[i] <= 'z'; };
  int count = 0;
  for (std::size_t i = 0; i + 1 < word.size(); ++i) {
    if (!is_letter(i) || !is_digit(word[i + 1]) || (i > 0 && is_letter(i - 1))) continue;
    const std::size_t end = std::min(word.find_first_not_of("0123456789", i + 1), word.size());
    if (end - i <= 3 && word[i] != 'x') ++count;  // x stands between squares, and in 10x10
  }
  return count;
}

std::optional<WrittenMove> parse_coded_move(std::string_view word) {
  if (word.starts_with('q')) return parse_san(word.substr(1));
  word = word.substr(0, word.find_last_not_of(",;.") + 1);
  if (word.size() != 6 || !std::ranges::all_of(word, is_file_letter)) return std::nullopt;
  const auto point = [&](std::size_t i) {
    return Square(word[i] - 'a', kMaxSide - 1 - (word[i + 1] - 'a'));
  };
  return WrittenMove{Bitboard(point(0)), point(2), point(4)};
}

std::optional<std::vector<Square>> parse_squares(std::string_view word) {
  std::vector<Square> squares;
  bool has_signs = false;
  while (!word.empty()) {
    // Below U+3000 there are many more dashes, arrows and brackets than fold_to_ascii() knows.
    const bool is_sign = (word[0] & 0x80) != 0 && static_cast<unsigned char>(word[0]) < 0xe3;
    has_signs = has_signs || is_sign;
    const bool names_piece = word.starts_with("p@") || (word[0] == 'q' && word.size() > 2);
    if (const std::optional<Square> square = take_written_square(word)) {
      squares.push_back(*square);
    } else if (!is_word_character(word[0]) || word[0] == 'x' || names_piece || is_sign) {
      word.remove_prefix(1);
    } else {
      return std::nullopt;
    }
  }
  if (has_signs && squares.empty()) return std::nullopt;
  return squares;
}

std::optional<int> take_move_number(std::string_view& word) {
  const std::size_t first = std::min(word.find_first_not_of("\"|"), word.size());
  const std::size_t end = std::min(word.find_first_not_of("0123456789", first), word.size());
  if (end == first || end - first > 3) return std::nullopt;
  const int number = parse_integer(word.substr(first, end - first), "a move number", 0, 999);
  word.remove_prefix(end);
  return number;
}

bool is_filler(std::string_view word) {
  static constexpr std::array<std::string_view, 11> kLabels{
      "white", "black", "w", "b", "move", "moves", "position", "startpos", "fen", "result", "end"};
  if (word.starts_with('$')) return word.find_first_not_of("$0123456789") == std::string_view::npos;
  word = word.substr(0, word.find_last_not_of(":.,") + 1);
  return std::ranges::find(kLabels, word) != kLabels.end();
}

std::optional<std::string> parse_ending(std::string_view word) {
  word = word.substr(0, word.find_last_not_of(".,;") + 1);
  if (word == "resign" || word == "resigns" || word == "1/2-1/2") return "";
  std::string result = normal_result(word);
  if (result.empty() || resembles_move(word)) return std::nullopt;
  if (result.size() > 2 && result[2] >= 'a' && result[2] <= 'z') result[2] += 'A' - 'a';
  return result;
}

bool is_move_line(Words words) {
  bool only_notation = true;
  bool after_square = false;
  for (std::string_view word : words) {
    if (parse_ending(word) || is_filler(word)) continue;
    if (take_move_number(word) && word.starts_with('.')) word.remove_prefix(1);
    const std::optional<std::vector<Square>> squares = parse_squares(word);
    const bool is_square = squares && !squares->empty();
    const bool is_coded = only_notation && parse_coded_move(word);
    if (resembles_move(word) || is_coded || (is_square && after_square)) return true;
    after_square = is_square;
    only_notation = only_notation && squares;
  }
  return only_notation;
}

}  // namespace amazons
