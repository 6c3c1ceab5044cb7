#include "engine/records/comments.hpp"

#include "engine/records/move_text.hpp"
#include "engine/records/record.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

// As in "d1-d7 (g7)".
bool starts_bracketed_arrow(std::string_view text) {
  const std::size_t close = text.substr(0, 8).find(')');
  if (close == std::string_view::npos) return false;
  const std::optional<std::vector<Square>> squares = parse_squares(to_lower(text.substr(0, close)));
  return squares && squares->size() == 1;
}

bool starts_line_comment(std::string_view text, bool starts_word, bool is_pgn) {
  if (text[0] == '#') return starts_word || !is_pgn;  // PGN also marks a winning move with it
  if (text[0] != ';') return starts_word && (text[0] == '%' || text.starts_with("//"));
  if (is_pgn) return true;
  // Outside PGN a semicolon may just as well separate moves.
  const std::string next = to_lower(trim(text.substr(1)).substr(0, 32));
  const std::string_view word = std::string_view(next).substr(0, next.find_first_of(" \t;"));
  return !word.empty() && !is_move_line({&word, 1});
}

}  // namespace

std::string CommentStripper::strip(std::string_view line, int number, bool is_pgn) {
  std::string code;
  for (; !line.empty(); line.remove_prefix(1)) {
    const char c = line[0];
    const bool starts_word = code.empty() || code.back() == ' ' || code.back() == '\t';
    if (in_braces_) {
      in_braces_ = c != '}';
    } else if (variations_ == 0 && starts_line_comment(line, starts_word, is_pgn)) {
      break;
    } else if (c == '{' ||
               (c == '(' && (variations_ > 0 || (starts_word && !starts_bracketed_arrow(line))))) {
      if (variations_ == 0) opened_on_ = number;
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

void CommentStripper::finish() const {
  if (is_inside()) fail_on_line(opened_on_, "this comment or variation is never closed");
}

}  // namespace amazons
