#include "protocol/play/board_view.hpp"

namespace amazons {
namespace {

constexpr int kBoardMargin = 3;  // columns for the rank's number
constexpr int kCellWidth = 3;

// Numbers in the 256-colour palette. The squares are mid-tones, on which both sides stand out.
enum Ink : std::uint8_t {
  kLightSquare = 137,
  kDarkSquare = 94,
  kLastMove = 100,
  kPicked = 32,
  kChoice = 65,
  kBurnt = 238,
  kFlame = 209,
  kWhitePiece = 231,
  kBlackPiece = 16
};

std::string inked(const std::string& text, Ink foreground, Ink background) {
  return "\x1b[1;38;5;" + std::to_string(foreground) + ";48;5;" + std::to_string(background) + 'm' +
         text + "\x1b[0m";
}

char piece_letter(const BoardView& view, Square square) {
  const Position& position = view.position;
  // While the arrow is being chosen, the amazon is shown where she has landed.
  if (view.picked.to.exists() && square == view.picked.from) return '.';
  if (square == view.picked.to) square = view.picked.from;
  if (position.amazons(Color::kWhite).contains(square)) return 'W';
  if (position.amazons(Color::kBlack).contains(square)) return 'B';
  return position.empty().contains(square) ? '.' : '#';
}

Ink square_ink(const BoardView& view, Square square) {
  if (square == (view.picked.to.exists() ? view.picked.to : view.picked.from)) return kPicked;
  if (view.choices.contains(square)) return kChoice;
  if (square == view.last.from || square == view.last.to) return kLastMove;
  return (square.file() + square.rank()) % 2 == 0 ? kDarkSquare : kLightSquare;
}

std::string draw_cell(const BoardView& view, Square square, bool colored) {
  const char letter = piece_letter(view, square);
  std::string text{' ', letter, ' '};
  if (!colored) return text;
  if (letter == '#') return inked(text, kFlame, square == view.last.arrow ? kLastMove : kBurnt);
  if (letter == '.') text[1] = view.choices.contains(square) ? '.' : ' ';
  return inked(text, letter == 'B' ? kBlackPiece : kWhitePiece, square_ink(view, square));
}

std::string file_labels(int width, char first) {
  std::string line(kBoardMargin, ' ');
  for (int file = 0; file < width; ++file) line += {' ', static_cast<char>(first + file), ' '};
  return line;
}

}  // namespace

std::vector<std::string> draw_board(const BoardView& view, bool colored) {
  const auto faint = [&](const std::string& text) {
    return colored ? "\x1b[2m" + text + "\x1b[0m" : text;
  };
  const BoardSize size = view.position.size();
  std::vector<std::string> lines{faint(file_labels(size.width, '0')) + "  "};
  for (int rank = size.height - 1; rank >= 0; --rank) {
    std::string line = (rank < 9 ? " " : "") + std::to_string(rank + 1) + ' ';
    for (int file = 0; file < size.width; ++file) line += draw_cell(view, {file, rank}, colored);
    lines.push_back(line + ' ' + faint(std::to_string(size.height - 1 - rank)));
  }
  lines.push_back(file_labels(size.width, 'a') + "  ");
  return lines;
}

std::optional<Square> square_at(BoardSize size, ScreenCell cell) {
  const int file = (cell.column - kBoardMargin) / kCellWidth;
  const int rank = size.height - cell.row;
  if (cell.column < kBoardMargin || !size.contains(file, rank)) return std::nullopt;
  return Square(file, rank);
}

}  // namespace amazons
