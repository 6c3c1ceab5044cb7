#include "protocol/io/mouse.hpp"

#include <array>

namespace amazons {

std::optional<TerminalInput> read_mouse_report(int form, const std::function<int()>& next_key) {
  constexpr int kLeftButton = 0;
  constexpr int kRightButton = 2;
  constexpr int kLargest = 9999;
  std::array<int, 3> numbers{};  // the button, then the column and the row from 1
  for (int& number : numbers) {
    // A terminal without decimal reports sends three bytes, each raised by 32.
    int key = next_key();
    if (form == 'M') {
      number = key - ' ';
      continue;
    }
    for (; key >= '0' && key <= '9' && number <= kLargest; key = next_key()) {
      number = number * 10 + (key - '0');
    }
    if (key != (&number == &numbers.back() ? 'M' : ';')) return std::nullopt;
  }
  const auto [button, column, row] = numbers;
  if (button == kRightButton) return TerminalInput{TerminalInput::Kind::kRightClick};
  if (button != kLeftButton) return std::nullopt;
  return TerminalInput{TerminalInput::Kind::kClick, "", {column - 1, row - 1}};
}

}  // namespace amazons
