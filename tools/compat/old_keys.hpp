#pragma once

#include <cstdint>
#include <istream>
#include <string>

#include "protocol/io/mouse.hpp"

// How release 1.0.0 read a terminal. LineEditor does that now.
namespace amazons {

struct Key {
  enum class Kind : std::uint8_t { kText, kEnter, kErase, kCancel, kClick, kEnd, kOther };

  Kind kind = Kind::kOther;
  char byte = 0;      // of kText
  ScreenCell cell{};  // of kClick
};

[[deprecated("use LineEditor")]] inline Key read_key(std::istream& in) {
  char byte = 0;
  if (!in.get(byte) || byte == '\x04') return {Key::Kind::kEnd};
  if (byte == '\n' || byte == '\r') return {Key::Kind::kEnter};
  if (byte == '\x7f' || byte == '\b') return {Key::Kind::kErase};
  if (byte == '\x15') return {Key::Kind::kCancel};
  if (byte == '\t') return {Key::Kind::kText, ' '};
  if (static_cast<unsigned char>(byte) >= ' ') return {Key::Kind::kText, byte};
  if (byte == '\x1b' && in.peek() == 'O') in.ignore(2);
  if (byte != '\x1b' || in.peek() != '[') return {};
  int key = in.ignore().get();
  if (key != '<' && key != 'M') {
    while (key >= ' ' && key < '@') key = in.get();
    return {};
  }
  const std::optional<TerminalInput> click = read_mouse_report(key, [&] { return in.get(); });
  if (!click) return {};
  const bool is_left = click->kind == TerminalInput::Kind::kClick;
  return {is_left ? Key::Kind::kClick : Key::Kind::kCancel, 0, click->cell};
}

[[deprecated("use LineEditor")]] inline void edit_line(std::string& line, Key key) {
  if (key.kind == Key::Kind::kText && line.size() < 1000) line += key.byte;
  if (key.kind == Key::Kind::kCancel) line.clear();
  if (key.kind != Key::Kind::kErase) return;
  while (!line.empty() && (line.back() & 0xc0) == 0x80) line.pop_back();
  if (!line.empty()) line.pop_back();
}

}  // namespace amazons
