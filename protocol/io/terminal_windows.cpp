#include <mutex>
#include <optional>

#include "engine/support/handle_windows.hpp"
#include "protocol/io/screen_codes.hpp"
#include "protocol/io/terminal.hpp"

namespace amazons {
namespace {

constexpr std::string_view kEnterScreen = "\x1b[?1049h";
constexpr std::string_view kLeaveScreen = "\x1b[0m\x1b[?1049l";

// In one piece, so that it cannot land inside the echo of a key.
void send_to_console(std::string_view text) {
  DWORD sent = 0;
  WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text.data(), static_cast<DWORD>(text.size()), &sent,
            nullptr);
}

}  // namespace

struct FullScreen::State {
  HANDLE keyboard = GetStdHandle(STD_INPUT_HANDLE);
  DWORD normal_mode = 0;
  std::mutex mutex;  // guards the console
  std::optional<InterruptWatcher> watcher;

  void leave() const {
    send_to_console(kLeaveScreen);
    SetConsoleMode(keyboard, normal_mode);
    FlushConsoleInputBuffer(keyboard);
  }
};

FullScreen::FullScreen() : state_(std::make_unique<State>()) {
  GetConsoleMode(state_->keyboard, &state_->normal_mode);
  state_->watcher.emplace([state = state_.get()] {
    const std::lock_guard lock(state->mutex);
    state->leave();
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
  });
  const std::lock_guard lock(state_->mutex);
  // Quick edit would keep the clicks, for selecting text.
  SetConsoleMode(state_->keyboard, (state_->normal_mode & ~DWORD{ENABLE_QUICK_EDIT_MODE}) |
                                       ENABLE_EXTENDED_FLAGS | ENABLE_MOUSE_INPUT |
                                       ENABLE_WINDOW_INPUT);
  send_to_console(kEnterScreen);
}

FullScreen::~FullScreen() {
  state_->watcher.reset();
  state_->leave();
}

void FullScreen::show(std::string_view frame) {
  const std::lock_guard lock(state_->mutex);
  send_to_console(frame_codes(frame));
}

void FullScreen::overlay(ScreenCell cell, std::string_view text) {
  const std::lock_guard lock(state_->mutex);
  send_to_console(overlay_codes(cell, text));
}

}  // namespace amazons
