#include "protocol/play/keys.hpp"

#include <charconv>
#include <istream>

#include "engine/support/text.hpp"

namespace amazons {
namespace {

constexpr char control_key(char letter) { return static_cast<char>(letter - 'A' + 1); }

// Columns and rows come counted from 1.
Key mouse_key(int button, int column, int row) {
  constexpr int kLeft = 0;
  constexpr int kRight = 2;
  if (button == kLeft) return {Key::Kind::kClick, 0, {column - 1, row - 1}};
  return {button == kRight ? Key::Kind::kCancel : Key::Kind::kOther};
}

// What follows ESC [.
Key read_control_sequence(std::istream& in) {
  constexpr std::size_t kLongest = 32;
  std::string body;
  char last = 0;
  while (body.size() < kLongest && in.get(last) && last >= ' ' && last < '@') body += last;
  if (last != 'M') return {};
  if (body.empty()) {
    // A terminal without decimal reports sends three bytes, each raised by 32.
    const int button = in.get() - ' ';
    const int column = in.get() - ' ';
    return mouse_key(button, column, in.get() - ' ');
  }
  if (!body.starts_with('<')) return {};
  std::vector<int> numbers;
  for (const std::string_view part : split(std::string_view(body).substr(1), ';')) {
    std::uint16_t number = 0;
    if (std::from_chars(part.data(), part.data() + part.size(), number).ec != std::errc())
      return {};
    numbers.push_back(number);
  }
  return numbers.size() == 3 ? mouse_key(numbers[0], numbers[1], numbers[2]) : Key{};
}

}  // namespace

Key read_key(std::istream& in) {
  char byte = 0;
  if (!in.get(byte) || byte == control_key('D')) return {Key::Kind::kEnd};
  if (byte == '\n' || byte == '\r') return {Key::Kind::kEnter};
  if (byte == '\x7f' || byte == '\b') return {Key::Kind::kErase};
  if (byte == control_key('U')) return {Key::Kind::kCancel};
  if (byte == '\x1b' && in.peek() == '[') return read_control_sequence(in.ignore());
  if (byte == '\x1b' && in.peek() == 'O') in.ignore(2);  // a function key
  if (byte == '\t') return {Key::Kind::kText, ' '};
  return static_cast<unsigned char>(byte) < ' ' ? Key{} : Key{Key::Kind::kText, byte};
}

void edit_line(std::string& line, Key key) {
  constexpr std::size_t kLongest = 1000;
  if (key.kind == Key::Kind::kText && line.size() < kLongest) line += key.byte;
  if (key.kind == Key::Kind::kCancel) line.clear();
  if (key.kind != Key::Kind::kErase) return;
  while (!line.empty() && (line.back() & 0xc0) == 0x80) line.pop_back();  // the tail of a character
  if (!line.empty()) line.pop_back();
}

}  // namespace amazons
