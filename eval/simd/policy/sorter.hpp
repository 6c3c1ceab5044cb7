#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "eval/net/policy.hpp"
#include "eval/simd/policy/choices.hpp"

namespace amazons::AMAZONS_ISA {

// Collects moves, and hands back the least surprising. Of equal ones, the first to come is first.
template <int Capacity>
class SurpriseSorter {
 public:
  template <int Most>
  [[gnu::always_inline]] void add(Choices<Most>& choices, int count, std::uint32_t common) {
    assert(size_ + count <= Capacity);
    choices.write_ranked(count, common, moves_ + size_);
    size_ += count;
  }

  // If that many moves are less surprising than this, the others are given up.
  [[gnu::always_inline]] bool keep_if_enough_below(int surprise, std::size_t enough) {
    if (static_cast<std::size_t>(size_) < enough) return false;
    const int bar = std::min(surprise, kBuckets);
    Pairs passed{};
    for (int first = 0; first < size_; first += kPairs) {
      const auto below = as<SignedPairs>(load<Pairs>(moves_ + first) >> kTopByte) < bar;
      passed -= as<Pairs>(below) & is_among(size_ - first);
    }
    std::uint32_t each[kPairs];
    store(each, passed);
    std::uint32_t count = 0;
#pragma GCC unroll 1
    for (const std::uint32_t part : each) count += part;
    if (count >= enough) keep_below(bar);
    return count >= enough;
  }

  // By counting sort.
  std::size_t take_best(std::span<RankedMove> best) {
    const std::size_t wanted = std::min<std::size_t>(best.size(), size_);
    std::uint16_t places[kBuckets] = {};
    for (int i = 0; i < size_; ++i) ++places[moves_[i] >> kTopByte];
    int buckets = 0;
    for (std::uint16_t start = 0; start < wanted; ++buckets)
      start += std::exchange(places[buckets], start);
    keep_below(buckets);
    for (int i = 0; i < size_; ++i) {
      const std::size_t place = places[moves_[i] >> kTopByte]++;
      if (place < wanted) best[place] = std::bit_cast<RankedMove>(moves_[i]);
    }
    return wanted;
  }

 private:
  static constexpr int kBuckets = kMostSurprise + 1;

  // It has no branch to mispredict.
  void keep_below(std::uint32_t surprise) {
    std::size_t kept = 0;
#pragma GCC unroll 4
    for (const std::uint32_t move : std::span(moves_, size_)) {
      moves_[kept] = move;
      kept += static_cast<std::size_t>(move < surprise << kTopByte);
    }
    size_ = static_cast<int>(kept);
  }

  std::uint32_t
      moves_[Capacity + kPairs];  // as words, or thousands would be initialised for nothing
  int size_ = 0;
};

}  // namespace amazons::AMAZONS_ISA
