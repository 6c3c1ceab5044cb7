// The console edits lines and keeps their history by itself, but meanwhile it reports nothing else.
// So clicks are heard until the first key of a line.

#include <iostream>
#include <optional>

#include "engine/support/handle_windows.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/terminal.hpp"

namespace amazons {
namespace {

// A modifier alone begins no line: Alt may be on its way to another window.
bool begins_line(const INPUT_RECORD& event) {
  if (event.EventType != KEY_EVENT || !event.Event.KeyEvent.bKeyDown) return false;
  const WORD key = event.Event.KeyEvent.wVirtualKeyCode;
  return key != VK_SHIFT && key != VK_CONTROL && key != VK_MENU && key != VK_LWIN && key != VK_RWIN;
}

std::optional<TerminalInput> click_or_resize(const INPUT_RECORD& event) {
  using Kind = TerminalInput::Kind;
  if (event.EventType == WINDOW_BUFFER_SIZE_EVENT) return TerminalInput{Kind::kRedraw};
  if (event.EventType != MOUSE_EVENT) return std::nullopt;
  const MOUSE_EVENT_RECORD& mouse = event.Event.MouseEvent;
  if (mouse.dwEventFlags != 0 && mouse.dwEventFlags != DOUBLE_CLICK) return std::nullopt;
  if (mouse.dwButtonState == RIGHTMOST_BUTTON_PRESSED) return TerminalInput{Kind::kRightClick};
  if (mouse.dwButtonState != FROM_LEFT_1ST_BUTTON_PRESSED) return std::nullopt;
  // The second screen has no lines above its window.
  return TerminalInput{Kind::kClick, "", {mouse.dwMousePosition.X, mouse.dwMousePosition.Y}};
}

// Nothing if a key comes first, which is left unread.
std::optional<TerminalInput> wait_for_click_or_resize() {
  const HANDLE keyboard = GetStdHandle(STD_INPUT_HANDLE);
  INPUT_RECORD event{};
  DWORD count = 0;
  while (WaitForSingleObject(keyboard, INFINITE) == WAIT_OBJECT_0 &&
         PeekConsoleInputW(keyboard, &event, 1, &count)) {
    if (count == 0) continue;
    if (begins_line(event)) break;
    ReadConsoleInputW(keyboard, &event, 1, &count);
    if (std::optional<TerminalInput> input = click_or_resize(event)) return input;
  }
  return std::nullopt;
}

}  // namespace

struct LineEditor::State {
  bool on_full_screen = false;
};

LineEditor::LineEditor(bool on_full_screen) : state_(std::make_unique<State>()) {
  state_->on_full_screen = on_full_screen;
}

LineEditor::~LineEditor() = default;

TerminalInput LineEditor::read(const std::string& prompt) {
  std::cout << prompt << std::flush;
  if (state_->on_full_screen && std::cin.rdbuf()->in_avail() <= 0) {
    if (std::optional<TerminalInput> input = wait_for_click_or_resize()) return *input;
  }
  std::string line;
  if (!std::getline(std::cin, line)) return {TerminalInput::Kind::kEnd};
  return {TerminalInput::Kind::kLine, std::string(trim(line))};
}

}  // namespace amazons
