#include "engine/position.hpp"

#include <cassert>
#include <string>

#include "engine/support/error.hpp"

namespace amazons {

Position::Position(BoardSize size, ByColor<Bitboard> amazons, Bitboard arrows, Color side_to_move)
    : amazons_(amazons),
      width_(static_cast<std::uint8_t>(size.width)),
      height_(static_cast<std::uint8_t>(size.height)),
      side_to_move_(side_to_move) {
  if (size.width < 1 || size.width > kMaxSide || size.height < 1 || size.height > kMaxSide) {
    throw InputError("a board is from 1x1 to 10x10, not " + std::to_string(size.width) + "x" +
                     std::to_string(size.height));
  }
  if (amazons.white.count() > kMaxAmazons || amazons.black.count() > kMaxAmazons) {
    throw InputError("a side has at most " + std::to_string(kMaxAmazons) + " amazons");
  }
  const Bitboard taken = amazons.white | amazons.black | arrows;
  assert(taken.count() == amazons.white.count() + amazons.black.count() + arrows.count());
  assert(taken.without(Bitboard::rectangle(size)).none());
  empty_ = Bitboard::rectangle(size).without(taken);
}

Position Position::start(int side) {
  if (side < kMinStartSide || side > kMaxSide) {
    throw InputError("the standard set-up needs a size from 4 to 10, not " + std::to_string(side));
  }
  const int last = side - 1;
  const int inset = last / 3;
  ByColor<Bitboard> amazons;
  for (const Square square :
       {Square(inset, 0), Square(last - inset, 0), Square(0, inset), Square(last, inset)}) {
    amazons.white |= Bitboard(square);
    amazons.black |= Bitboard(Square(square.file(), last - square.rank()));
  }
  return {{side, side}, amazons, Bitboard(), Color::kWhite};
}

std::uint64_t Position::hash() const {
  // Hashing from the mover's side lets colour-swapped positions share an entry. The rotations keep
  // equal sets in different roles from cancelling.
  return empty_.hash() ^ std::rotl(amazons_[side_to_move_].hash(), 21) ^
         std::rotl(amazons_[opponent(side_to_move_)].hash(), 42);
}

bool Position::is_legal(Move move) const {
  return amazons_[side_to_move_].contains(move.from) && landings(move.from).contains(move.to) &&
         targets(move.from, move.to).contains(move.arrow);
}

bool Position::is_enclosed(Square amazon) const {
  const Color rival = amazons_.white.contains(amazon) ? Color::kBlack : Color::kWhite;
  return (dilate(Bitboard(amazon)) & reachable(rival)).none();
}

}  // namespace amazons
