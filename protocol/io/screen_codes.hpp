#pragma once

#include <string>
#include <string_view>

#include "protocol/io/terminal.hpp"

// The escape sequences that xterm and the console of Windows have in common.
namespace amazons {

// Overwrites and clears the rest of each line, since clearing first would flicker.
inline std::string frame_codes(std::string_view frame) {
  std::string text = "\x1b[H";
  for (const char c : frame) {
    if (c == '\n') text += "\x1b[K";
    text += c;
  }
  return text + "\x1b[J";
}

inline std::string overlay_codes(ScreenCell cell, std::string_view text) {
  return "\0337\x1b[" + std::to_string(cell.row + 1) + ';' + std::to_string(cell.column + 1) + 'H' +
         std::string(text) + "\0338";
}

}  // namespace amazons
