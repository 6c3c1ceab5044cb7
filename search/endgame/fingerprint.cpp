#include "search/endgame/fingerprint.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <cstdlib>

namespace amazons {
namespace {

// Empty squares, the mover's amazons and the rival's.
constexpr std::size_t kContents = 3;

constexpr auto kSquareFingerprints = [] {
  std::array<std::array<Fingerprint, Square::kSlots>, kContents> table{};
  Random random(1);
  for (auto& content : table) {
    for (Fingerprint& square : content) square = {random.next(), random.next()};
  }
  return table;
}();

struct FileAndRank {
  std::uint8_t file;
  std::uint8_t rank;
};

constexpr auto kFilesAndRanks = [] {
  std::array<FileAndRank, Square::kSlots> table{};
  for (const Square square : kFrame) {
    table[square.index()] = {static_cast<std::uint8_t>(square.file()),
                             static_cast<std::uint8_t>(square.rank())};
  }
  return table;
}();

}  // namespace

// Instead of hashing all eight images and taking the least, this turns the area so that its centre
// of mass lies in one fixed eighth of its bounding box. A centre on a line of symmetry leaves the
// choice open, which can cost a transposition but never confuses two shapes.
Fingerprint shape_of(const Position& position, Bitboard area) {
  assert(area.any());
  constexpr std::array<int, kContents> kMasses{1, 61, 3907};  // so unlike that they seldom balance
  const Color mover = position.side_to_move();
  const std::array<Bitboard, kContents> contents{position.empty(), position.amazons(mover),
                                                 position.amazons(opponent(mover))};
  std::array<FileAndRank, Square::kSlots> squares;
  std::array<int, kContents> ends{};
  int count = 0;
  int mass = 0;
  int file_moment = 0;
  int rank_moment = 0;
  unsigned files = 0;
  for (std::size_t content = 0; content < kContents; ++content) {
    for (const Square square : contents[content] & area) {
      const FileAndRank at = squares[count++] = kFilesAndRanks[square.index()];
      mass += kMasses[content];
      file_moment += kMasses[content] * at.file;
      rank_moment += kMasses[content] * at.rank;
      files |= 1U << at.file;
    }
    ends[content] = count;
  }
  const int left = std::countr_zero(files);
  const int right = 31 - std::countl_zero(files);
  const int bottom = area.lowest().rank();
  const int top = area.highest().rank();
  const int rightward = 2 * file_moment - mass * (left + right);
  const int upward = 2 * rank_moment - mass * (bottom + top);

  const bool transposes = std::abs(rightward) < std::abs(upward);
  const int per_file = (rightward < 0 ? -1 : 1) * (transposes ? Square::kStride : 1);
  const int per_rank = (upward < 0 ? -1 : 1) * (transposes ? 1 : Square::kStride);
  const int origin =
      per_file * (rightward < 0 ? right : left) + per_rank * (upward < 0 ? top : bottom);
  Fingerprint sum;
  int next = 0;
  for (std::size_t content = 0; content < kContents; ++content) {
    for (; next < ends[content]; ++next) {
      const FileAndRank at = squares[next];
      sum += kSquareFingerprints[content][per_file * at.file + per_rank * at.rank - origin];
    }
  }
  // Callers add shapes up. Without this, two shapes could trade squares and keep their sum.
  return {scramble(sum.first), scramble(sum.second)};
}

}  // namespace amazons
