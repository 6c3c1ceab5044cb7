#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "eval/net/policy.hpp"
#include "eval/simd/vectors.hpp"

namespace amazons::AMAZONS_ISA {

// Collects moves and hands back the least surprising, by counting sort. Of equal ones, the first to
// come is first.
template <std::size_t Capacity>
class SurpriseSorter {
 public:
  // Adds `count` moves, which `move_at` and `surprise_at` give by their index.
  template <typename MoveAt, typename SurpriseAt>
  [[gnu::always_inline]] void add(int count, MoveAt move_at, SurpriseAt surprise_at) {
    std::size_t size = size_;
    std::size_t passed = passed_;
    const int bar = bar_;
    for (int i = 0; i < count; ++i) {
      const int bucket = std::min(surprise_at(i), kBuckets - 1);
      moves_[size++] = move_at(i) | static_cast<std::uint32_t>(bucket) << kSurpriseShift;
      ++counts_[bucket];
      passed += static_cast<std::size_t>(bucket < bar);
    }
    size_ = size;
    passed_ = passed;
  }

  // The surprises of successive calls must not fall.
  std::size_t count_below(int surprise) {
    for (; bar_ < std::min(surprise, kBuckets); ++bar_) passed_ += counts_[bar_];
    return passed_;
  }

  std::size_t take_best(std::span<RankedMove> best) {
    const std::size_t wanted = std::min(best.size(), size_);
    std::uint16_t start = 0;
    std::uint32_t buckets = 0;
    for (; start < wanted; ++buckets) start += std::exchange(counts_[buckets], start);
    // Dropping the rest first, without a branch, is faster than skipping them one by one.
    std::size_t kept = 0;
    const std::size_t size = size_;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < size; ++i) {
      const std::uint32_t move = moves_[i];
      moves_[kept] = move;
      kept += static_cast<std::size_t>(move < buckets << kSurpriseShift);
    }
    for (std::size_t i = 0; i < kept; ++i) {
      const std::size_t place = counts_[moves_[i] >> kSurpriseShift]++;
      if (place < wanted) best[place] = std::bit_cast<RankedMove>(moves_[i]);
    }
    return wanted;
  }

 private:
  static constexpr int kBuckets = 20 * kSurprisePerBit;
  static constexpr int kSurpriseShift = 24;

  std::uint32_t moves_[Capacity];  // RankedMoves, or thousands would be initialised for nothing
  std::size_t size_ = 0;
  std::uint16_t counts_[kBuckets] = {};
  int bar_ = 0;
  std::size_t passed_ = 0;  // how many lie below the bar
};

// A move as the sorter takes it. The parts of several can be joined by OR.
inline std::uint32_t move_word(int from, int to, int arrow) {
  return static_cast<std::uint32_t>(from | to << 8 | arrow << 16);
}

}  // namespace amazons::AMAZONS_ISA
