#pragma once

#include <cstdint>

#include "engine/position.hpp"

namespace amazons {

// A hash that is wide enough for a proof to rest on: docs/endings.md bounds the risk.
struct Fingerprint {
  std::uint64_t first = 0;
  std::uint64_t second = 0;

  Fingerprint& operator+=(const Fingerprint& other) {
    first += other.first;
    second += other.second;
    return *this;
  }

  // For this followed by one more word or set. The halves mix differently, and never meet.
  constexpr Fingerprint with(std::uint64_t word) const {
    return {scramble(first + word + 0x9e3779b97f4a7c15), scramble(~second ^ word)};
  }
  constexpr Fingerprint with(Bitboard set) const {
    return with(static_cast<std::uint64_t>(set.bits()))
        .with(static_cast<std::uint64_t>(set.bits() >> 64));
  }

  friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
};

// Of what stands in `area`, seen by the side to move. It is the same wherever the area lies and
// whichever colour moves, and nearly always the same when the area is turned or mirrored.
Fingerprint shape_of(const Position& position, Bitboard area);

}  // namespace amazons
