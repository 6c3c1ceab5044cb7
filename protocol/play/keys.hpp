#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

namespace amazons {

// A place on the screen, from 0 at the top left.
struct ScreenCell {
  int column = 0;
  int row = 0;
};

// What a person did at a terminal that sends each key at once.
struct Key {
  enum class Kind : std::uint8_t { kText, kEnter, kErase, kCancel, kClick, kEnd, kOther };

  Kind kind = Kind::kOther;
  char byte = 0;      // of kText
  ScreenCell cell{};  // of kClick
};

Key read_key(std::istream& in);

// Applies kText, kErase and kCancel to the line that is being typed.
void edit_line(std::string& line, Key key);

}  // namespace amazons
