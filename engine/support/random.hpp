#pragma once

#include <cstddef>
#include <cstdint>

namespace amazons {

// The SplitMix64 finaliser: a bijection in which every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// The standard distributions differ between libraries; a seed here means the same everywhere.
class Random {
 public:
  // Different streams of one seed are independent, so each game of a run can have its own.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(seed) ^ scramble(~stream)) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }
  constexpr std::size_t below(std::size_t bound) { return next() % bound; }
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <typename Items>
  constexpr auto pick(const Items& items) {
    return items[below(items.size())];
  }

 private:
  std::uint64_t state_;
};

}  // namespace amazons
