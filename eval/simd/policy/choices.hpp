#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "eval/net/policy.hpp"
#include "eval/simd/totals.hpp"

namespace amazons::AMAZONS_ISA {

// A policy head's hidden units, before they are rectified.
using Units = Words<kPolicyUnits / kLanes>;

[[gnu::always_inline]] inline Units units_of(const PolicyNet::Row& row) {
  Units units;
#pragma GCC unroll 4
  for (int v = 0; v < kPolicyUnits / kLanes; ++v) units[v] = load_aligned(&row[v * kLanes]);
  return units;
}

[[gnu::always_inline]] inline Units operator+(const Units& a, const Units& b) {
  Units sum;
#pragma GCC unroll 4
  for (int v = 0; v < kPolicyUnits / kLanes; ++v) sum[v] = a[v] + b[v];
  return sum;
}

// A move in the lower three bytes of a word, as in a RankedMove. The top byte is for a number.
inline constexpr int kTopByte = 24;
inline constexpr int kMostSurprise = 20 * kSurprisePerBit - 1;

inline std::uint32_t move_word(int from, int to, int arrow) {
  return static_cast<std::uint32_t>(from | to << 8 | arrow << 16);
}

// All ones in the first so many pairs.
[[gnu::always_inline]] inline Pairs is_among(int count) {
  static constexpr std::int32_t kIndices[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return as<Pairs>(load<SignedPairs>(kIndices) < count);
}

// A softmax over up to `Capacity` moves. Their last products are kept as they are, to be summed a
// vector of moves at a time.
template <int Capacity>
class Choices {
 public:
  [[gnu::always_inline]] void set(std::size_t index, std::uint32_t move, const Units& units,
                                  const Units& output, std::uint32_t bias) {
    assert(index < Capacity);
    Pairs products = dot_two_lanes(rectify(units[0]), output[0]);
#pragma GCC unroll 4
    for (int v = 1; v < kPolicyUnits / kLanes; ++v)
      products += dot_two_lanes(rectify(units[v]), output[v]);
    products_[index] = products;
    moves_[index] = move | bias << kTopByte;
  }

  // Writes the first `count` moves, of which there is at least one, with `common` added to each:
  // the squares that they share and the surprise so far. It writes whole vectors.
  [[gnu::always_inline]] void write_ranked(int count, std::uint32_t common, std::uint32_t* ranked) {
    const int whole = log_of_sum(count, find_logits(count)) + static_cast<int>(common >> kTopByte);
    for (int first = 0; first < count; first += kPairs) {
      const SignedPairs surprises =
          smaller(whole - load<SignedPairs>(logits_ + first), SignedPairs{} + kMostSurprise);
      const Pairs moves = (load<Pairs>(moves_ + first) | common) & ((1 << kTopByte) - 1);
      store(ranked + first, moves | as<Pairs>(surprises) << kTopByte);
    }
  }

 private:
  static constexpr int kRoom = (Capacity + kPairs - 1) / kPairs * kPairs;
  static constexpr int kNegligible = 16 * kSurprisePerBit;

  // 2^12, halved for each bit by which a logit lies below the highest.
  static constexpr std::array<std::uint32_t, kNegligible + 1> kFalling = [] {
    constexpr std::array<std::uint32_t, kSurprisePerBit> kFirstBit{4096, 3756, 3444, 3158,
                                                                   2896, 2656, 2435, 2233};
    std::array<std::uint32_t, kNegligible + 1> table{};
    for (int below = 0; below <= kNegligible; ++below)
      table[below] = kFirstBit[below % kSurprisePerBit] >> below / kSurprisePerBit;
    return table;
  }();

  // Returns the highest. Those past the end are negligible.
  [[gnu::always_inline]] int find_logits(int count) {
    constexpr int kHopeless = -(1 << 24);
    SignedPairs highest = SignedPairs{} + kHopeless;
    for (int first = 0; first < count; first += kPairs) {
      const Pairs biases = load<Pairs>(moves_ + first) >> (kTopByte + MoveBias::kShift);
      const SignedPairs logits =
          (as<SignedPairs>(totals(products_ + first)) >> kPolicyShift) + as<SignedPairs>(biases);
      const SignedPairs wanted = is_among(count - first) != 0 ? logits : SignedPairs{} + kHopeless;
      store(logits_ + first, wanted);
      highest = larger(highest, wanted);
    }
    std::int32_t each[kPairs];
    store(each, highest);
    int result = kHopeless;
#pragma GCC unroll 1
    for (const int logit : each) result = std::max(result, logit);
    return result;
  }

  // The logarithm of the sum of the exponentials, which turns logits into surprises.
  [[gnu::always_inline]] int log_of_sum(int count, int highest) const {
    std::uint32_t below[kRoom];
    for (int first = 0; first < count; first += kPairs)
      store(below + first,
            smaller(highest - load<SignedPairs>(logits_ + first), SignedPairs{} + kNegligible));
    unsigned sum = 0;
    int i = 0;
    do {
      sum += kFalling[below[i]] + kFalling[below[i + 1]] + kFalling[below[i + 2]] +
             kFalling[below[i + 3]];
    } while ((i += 4) < count);
    const int top_bit = 31 - std::countl_zero(sum);
    return highest + (top_bit - 12) * kSurprisePerBit + static_cast<int>(sum >> (top_bit - 3) & 7);
  }

  Pairs products_[kRoom];
  std::uint32_t moves_[kRoom];  // with their biases
  std::int32_t logits_[kRoom];
};

}  // namespace amazons::AMAZONS_ISA
