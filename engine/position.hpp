#pragma once

#include <cstdint>

#include "engine/bitboard.hpp"
#include "engine/types.hpp"

namespace amazons {

inline constexpr int kMinStartSide = 4;

// The board and the side to move. It is small: searches copy it instead of undoing moves.
class Position {
 public:
  // The three sets must be disjoint and on the board. Throws InputError for a size outside 1x1 to
  // 10x10 and for more than kMaxAmazons of a colour.
  Position(BoardSize size, ByColor<Bitboard> amazons, Bitboard arrows, Color side_to_move);

  // The standard set-up. Throws InputError unless `side` is from 4 to 10.
  static Position start(int side = kMaxSide);

  BoardSize size() const { return {width_, height_}; }
  Color side_to_move() const { return side_to_move_; }
  Bitboard empty() const { return empty_; }
  Bitboard amazons(Color color) const { return amazons_[color]; }
  Bitboard amazons() const { return amazons_.white | amazons_.black; }
  Bitboard arrows() const { return Bitboard::rectangle(size()).without(empty_ | amazons()); }

  // Ignores the size: a square off the board plays just like an arrow.
  std::uint64_t hash() const;

  bool can_move(Color color) const { return (dilate(amazons_[color]) & empty_).any(); }
  bool is_over() const { return !can_move(side_to_move_); }
  bool is_legal(Move move) const;

  // Where the amazon on `from` can land, and where she can shoot once she has.
  Bitboard landings(Square from) const { return queen_reach(from, empty_); }
  Bitboard targets(Square from, Square to) const {
    return queen_reach(to, empty_ | Bitboard(from));
  }

  // The empty squares that a colour can walk to while the other's amazons stay where they are.
  Bitboard reachable(Color color) const { return flood(amazons_[color], empty_) & empty_; }

  // The empty squares that both colours can reach.
  Bitboard contested() const { return reachable(Color::kWhite) & reachable(Color::kBlack); }
  bool is_separated() const { return contested().none(); }

  // The amazon on this square can reach no square that the other colour can.
  bool is_enclosed(Square amazon) const;

  // The move must be legal.
  Position after(Move move) const {
    Position next = *this;
    const Bitboard step = Bitboard(move.from) | Bitboard(move.to);
    next.amazons_[side_to_move_] ^= step;
    next.empty_ ^= step ^ Bitboard(move.arrow);
    next.side_to_move_ = opponent(side_to_move_);
    return next;
  }

  Position with_side_to_move(Color color) const {
    Position next = *this;
    next.side_to_move_ = color;
    return next;
  }

  // No legal move, but a way to see the board as the other side does.
  Position after_pass() const { return with_side_to_move(opponent(side_to_move_)); }

  friend bool operator==(const Position&, const Position&) = default;

 private:
  Bitboard empty_;
  ByColor<Bitboard> amazons_;
  std::uint8_t width_;
  std::uint8_t height_;
  Color side_to_move_;
};

}  // namespace amazons
