#include "engine/movegen.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "engine/rays.hpp"

namespace amazons {
namespace {

// [place on a line][the line's open squares]: how many of them a slider on that place reaches.
constexpr auto kLineReach = [] {
  std::array<std::array<std::uint8_t, 1 << kMaxSide>, kMaxSide> table{};
  for (int place = 0; place < kMaxSide; ++place) {
    for (unsigned open = 0; open < 1U << kMaxSide; ++open) {
      const int above = std::countr_one(open >> (place + 1));
      const int below = std::countl_one(static_cast<std::uint16_t>(open << (16 - place)));
      table[place][open] = static_cast<std::uint8_t>(above + below);
    }
  }
  return table;
}();

// [a ray's length][marked squares on it, the nearest in bit 0]: as OpenLines::crossings().
constexpr auto kRayCrossings = [] {
  std::array<std::array<std::uint8_t, 1 << (kMaxSide - 1)>, kMaxSide> table{};
  for (int length = 1; length < kMaxSide; ++length) {
    for (unsigned marked = 0; marked < table[0].size(); ++marked)
      table[length][marked] =
          table[length - 1][marked] + std::popcount(marked & ((1U << length) - 1));
  }
  return table;
}();

constexpr auto kReversedLines = [] {
  std::array<std::uint16_t, 1 << kMaxSide> table{};
  for (unsigned line = 1; line < table.size(); ++line)
    table[line] = table[line >> 1] >> 1 | (line & 1) << (kMaxSide - 1);
  return table;
}();

int line_crossings(int place, unsigned open, unsigned marked) {
  const auto upward = [](int from, unsigned line, unsigned marks) {
    return kRayCrossings[__builtin_ctz(~(line >> (from + 1)))][marks >> (from + 1)];
  };
  return upward(place, open, marked) +
         upward(kMaxSide - 1 - place, kReversedLines[open], kReversedLines[marked]);
}

// A square's file and rank, and the diagonals through it.
struct Crossing {
  std::uint8_t file;
  std::uint8_t rank;
  std::uint8_t rising;
  std::uint8_t falling;
};

constexpr auto kCrossings = [] {
  std::array<Crossing, Square::kSlots> table{};
  for (const Square square : kFrame) {
    const auto file = static_cast<std::uint8_t>(square.file());
    const auto rank = static_cast<std::uint8_t>(square.rank());
    table[square.index()] = {file, rank, static_cast<std::uint8_t>(file - rank + kMaxSide - 1),
                             static_cast<std::uint8_t>(file + rank)};
  }
  return table;
}();

// The open squares of each rank, file and diagonal, so that a queen's mobility is four look-ups.
class OpenLines {
 public:
  constexpr void toggle(Square square) {
    const Crossing& at = kCrossings[square.index()];
    ranks_[at.rank] ^= 1U << at.file;
    files_[at.file] ^= 1U << at.rank;
    rising_[at.rising] ^= 1U << at.file;
    falling_[at.falling] ^= 1U << at.file;
  }

  int mobility(Square square) const {
    const Crossing& at = kCrossings[square.index()];
    const auto& along_files = kLineReach[at.file];
    return along_files[ranks_[at.rank]] + kLineReach[at.rank][files_[at.file]] +
           along_files[rising_[at.rising]] + along_files[falling_[at.falling]];
  }

  // Over all the shots from a square, how many squares of `marked` their arrows cross or hit.
  int crossings(Square square, const OpenLines& marked) const {
    const Crossing& at = kCrossings[square.index()];
    return line_crossings(at.file, ranks_[at.rank], marked.ranks_[at.rank]) +
           line_crossings(at.rank, files_[at.file], marked.files_[at.file]) +
           line_crossings(at.file, rising_[at.rising], marked.rising_[at.rising]) +
           line_crossings(at.file, falling_[at.falling], marked.falling_[at.falling]);
  }

 private:
  std::array<std::uint16_t, kMaxSide> ranks_{};
  std::array<std::uint16_t, kMaxSide> files_{};
  std::array<std::uint16_t, 2 * kMaxSide - 1> rising_{};
  std::array<std::uint16_t, 2 * kMaxSide - 1> falling_{};
};

constexpr OpenLines kAllLinesOpen = [] {
  OpenLines lines;
  for (const Square square : kFrame) lines.toggle(square);
  return lines;
}();

OpenLines open_lines(const Position& position) {
  OpenLines lines = kAllLinesOpen;
  for (const Square blocked : kFrame.without(position.empty())) lines.toggle(blocked);
  return lines;
}

// The pairs of an arrow on one of `targets` and a move by the amazon on `from` that it leaves
// legal: one whose two paths both miss it.
int count_pairs(Square from, Bitboard empty, OpenLines lines, Bitboard targets,
                const OpenLines& target_lines) {
  lines.toggle(from);
  const Bitboard landings = queen_reach(from, empty);
  const SquareRays& rays = kSquareRays[from.index()];
  int pairs = 0;
  for (int ray = 0; ray < 2 * kAxisCount; ++ray) {
    const bool rises = ray < kAxisCount;
    OpenLines missed = target_lines;
    int missed_count = targets.count();
    for (Bitboard rest = landings & (rises ? rays.rising : rays.falling)[ray % kAxisCount];
         rest.any();) {
      const Square to = rises ? rest.lowest() : rest.highest();
      rest ^= Bitboard(to);
      if (targets.contains(to)) {
        missed.toggle(to);
        --missed_count;
      }
      pairs += missed_count * lines.mobility(to) - lines.crossings(to, missed);
    }
  }
  return pairs;
}

}  // namespace

std::vector<Move> legal_moves(const Position& position) {
  std::vector<Move> moves;
  for_each_move(position, [&](Move move) { moves.push_back(move); });
  return moves;
}

int count_moves(const Position& position) {
  OpenLines lines = open_lines(position);
  int count = 0;
  for (const Square from : position.amazons(position.side_to_move())) {
    lines.toggle(from);
    for (const Half half : halves(position.landings(from))) {
      for (const Square to : half) count += lines.mobility(to);
    }
    lines.toggle(from);
  }
  return count;
}

std::uint64_t count_replies(const Position& position) {
  const OpenLines before = open_lines(position);
  std::uint64_t count = 0;
  for (const Square from : position.amazons(position.side_to_move())) {
    for (const Square to : position.landings(from)) {
      OpenLines lines = before;
      lines.toggle(from);
      lines.toggle(to);
      const Bitboard empty = position.empty() ^ Bitboard(from) ^ Bitboard(to);
      const Bitboard targets = position.targets(from, to);
      OpenLines target_lines;
      for (const Square target : targets) target_lines.toggle(target);
      for (const Square rival : position.amazons(opponent(position.side_to_move())))
        count += count_pairs(rival, empty, lines, targets, target_lines);
    }
  }
  return count;
}

}  // namespace amazons
