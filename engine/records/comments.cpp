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
  if (!starts_word && find_move_word(text.substr(0, 256))) return false;
  const std::string next = to_lower(trim(text.substr(1)).substr(0, 32));
  const std::string_view word = std::string_view(next).substr(0, next.find_first_of(" \t;"));
  return !word.empty() && !is_move_line({&word, 1});
}

}  // namespace

std::string CommentStripper::strip(std::string_view line, int number, bool is_pgn) {
  std::string code;
  asides_.clear();
  for (; !line.empty(); line.remove_prefix(1)) {
    const char c = line[0];
    const bool starts_word = code.empty() || code.back() == ' ' || code.back() == '\t';
    if (is_inside()) {
      if (!in_braces_ && (c == '(' || c == ')')) variations_ += c == '(' ? 1 : -1;
      in_braces_ = in_braces_ ? c != '}' : c == '{';
      if (is_inside()) {
        open_.text += c;
      } else if (!trim(open_.text).empty()) {
        open_.place = code.size();
        asides_.push_back(std::move(open_));
      }
    } else if (starts_line_comment(line, starts_word, is_pgn)) {
      break;
    } else if (c == '{' || (c == '(' && starts_word && !starts_bracketed_arrow(line))) {
      open_ = {"", c == '(', number};
      in_braces_ = c == '{';
      variations_ = c == '(' ? 1 : 0;
      code += ' ';
    } else {
      code += c;
    }
  }
  if (is_inside()) open_.text += '\n';
  return code;
}

void CommentStripper::finish() const {
  if (is_inside()) fail_on_line(open_.line, "this comment or variation is never closed");
}

}  // namespace amazons
