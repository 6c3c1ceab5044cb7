#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

#include "engine/support/process.hpp"

namespace amazons {

// A place on the screen, from 0 at the top left.
struct ScreenCell {
  int column = 0;
  int row = 0;
};

// Whether a person sits at both streams, and TERM does not say that the cursor cannot move.
bool can_edit_lines(const std::istream& in, const std::ostream& out);

// The same, and NO_COLOR does not ask for plain text.
bool wants_full_screen(const std::istream& in, const std::ostream& out);

// While it lives, the terminal shows a screen of its own, reports clicks, and echoes nothing. The
// terminal is put back when a signal stops or ends the program, too. Make it before other threads.
class FullScreen {
 public:
  FullScreen();
  ~FullScreen();

  // Draws from the top left, and leaves the cursor at the frame's end.
  void show(std::string_view frame);

  // Writes over a part of the frame, and leaves the cursor where it was. Any thread may call it.
  void overlay(ScreenCell cell, std::string_view text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// What a person did at a prompt.
struct TerminalInput {
  enum class Kind : std::uint8_t {
    kLine,
    kClick,
    kRightClick,
    kRedraw,  // the screen may have lost what it showed
    kEnd,
  };

  Kind kind = Kind::kEnd;
  std::string line{};  // of kLine, in UTF-8
  ScreenCell cell{};   // of kClick
};

// Reads standard input with line editing and a history. It needs can_edit_lines().
class LineEditor {
 public:
  // Without a FullScreen there are only lines and their end.
  explicit LineEditor(bool on_full_screen);
  ~LineEditor();

  // Writes the prompt at the cursor. After a click, the next call goes on with what was typed.
  TerminalInput read(const std::string& prompt);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace amazons
