#pragma once

#include <string>
#include <string_view>

namespace amazons {

// Takes the comments out of a move list, a line at a time: {braces} and (variations), which may
// span lines, and whatever follows #, %, // or ; on a line.
class CommentStripper {
 public:
  std::string strip(std::string_view line, int number, bool is_pgn);

  bool is_inside() const { return in_braces_ || variations_ > 0; }

  // Throws InputError if a bracket is still open, as it has swallowed the rest of the file.
  void finish() const;

 private:
  bool in_braces_ = false;
  int variations_ = 0;
  int opened_on_ = 0;
};

}  // namespace amazons
