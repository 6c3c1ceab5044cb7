#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace amazons {

// What stood in {braces} or (parentheses).
struct Aside {
  std::string text;
  bool in_parentheses = false;
  int line = 0;
  std::size_t place = 0;  // in the stripped line on which it ends
};

// Takes the comments out of a move list, a line at a time: {braces} and (variations), which may
// span lines, and whatever follows #, %, // or ; on a line.
class CommentStripper {
 public:
  std::string strip(std::string_view line, int number, bool is_pgn);

  // Those that the last call of strip() came to the end of.
  const std::vector<Aside>& asides() const { return asides_; }

  bool is_inside() const { return in_braces_ || variations_ > 0; }

  // Throws InputError if a bracket is still open, as it has swallowed the rest of the file.
  void finish() const;

 private:
  bool in_braces_ = false;
  int variations_ = 0;
  Aside open_;
  std::vector<Aside> asides_;
};

}  // namespace amazons
