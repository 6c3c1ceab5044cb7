#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/types.hpp"

namespace amazons {

// What is proved about a number of moves.
struct MoveBounds {
  int lower = 0;
  int upper = 0;
  Move move;  // starts a line that reaches `lower`

  bool is_exact() const { return lower == upper; }

  // Whether the number is known to be at least `target`, or known not to be.
  bool decides(int target) const { return lower >= target || upper < target; }

  // What these and other bounds on the same number prove together.
  MoveBounds with(const MoveBounds& other) const {
    const MoveBounds& better = other.lower > lower ? other : *this;
    return {better.lower, std::min(upper, other.upper), better.move};
  }
};

// The same in five bytes, for caches.
class PackedBounds {
 public:
  PackedBounds() = default;
  explicit PackedBounds(const MoveBounds& bounds)
      : lower_(static_cast<std::uint8_t>(bounds.lower + kBias)),
        upper_(static_cast<std::uint8_t>(bounds.upper + kBias)),
        move_(bounds.move) {}

  MoveBounds unpack() const { return {lower_ - kBias, upper_ - kBias, move_}; }

 private:
  static constexpr int kBias = 128;

  std::uint8_t lower_ = kBias;
  std::uint8_t upper_ = kBias;
  Move move_;
};

}  // namespace amazons
