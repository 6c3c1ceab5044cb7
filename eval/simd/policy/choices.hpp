#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "eval/net/policy.hpp"
#include "eval/simd/primitives.hpp"

namespace amazons::AMAZONS_ISA {

// A policy head's hidden units, before they are rectified.
using Units = Words<kPolicyUnits / kLanes>;

[[gnu::always_inline]] inline Units units_of(const PolicyNet::Row& row) {
  Units units;
#pragma GCC unroll 4
  for (int v = 0; v < kPolicyUnits / kLanes; ++v) units[v] = load(&row[v * kLanes]);
  return units;
}

[[gnu::always_inline]] inline Units operator+(const Units& a, const Units& b) {
  Units sum;
#pragma GCC unroll 4
  for (int v = 0; v < kPolicyUnits / kLanes; ++v) sum[v] = a[v] + b[v];
  return sum;
}

// Each of so many vectors summed across, as one vector of sums.
template <int Count>
[[gnu::always_inline]] inline Pairs totals(const Pairs* vectors) {
  if constexpr (Count == 1) {
    return *vectors;
  } else {
    return add_neighbours(totals<Count / 2>(vectors), totals<Count / 2>(vectors + Count / 2));
  }
}

// A softmax over up to `Capacity` choices. Summing across a vector is slow, so the choices' last
// products are kept as they are, and summed a vector of choices at a time.
template <int Capacity>
class Choices {
 public:
  [[gnu::always_inline]] void set(int index, const Units& units, const Units& output, int bias) {
    assert(index < Capacity);
    Pairs products = dot_two_lanes(rectify(units[0]), output[0]);
#pragma GCC unroll 4
    for (int v = 1; v < kPolicyUnits / kLanes; ++v)
      products += dot_two_lanes(rectify(units[v]), output[v]);
    products_[index] = products;
    values_[index] = bias;
  }

  // Works out the surprises of the first `count` choices, of which there is at least one.
  [[gnu::always_inline]] void normalise(int count) {
    const int highest = find_logits(count);
    unsigned sum = 0;
    for (int first = 0; first < count; first += kPairs) {
      const SignedPairs below = highest - load<SignedPairs>(values_ + first);
      const SignedPairs capped = smaller(below, SignedPairs{} + kNegligible);
      std::int32_t indices[kPairs];
      std::memcpy(indices, &capped, sizeof capped);
#pragma GCC unroll 1
      for (int i = 0; i < kPairs; i += 4)
        sum += kFalling[indices[i]] + kFalling[indices[i + 1]] + kFalling[indices[i + 2]] +
               kFalling[indices[i + 3]];
    }
    // The logarithm of the sum of the exponentials.
    const int top_bit = 31 - std::countl_zero(sum);
    whole_ =
        highest + (top_bit - 12) * kSurprisePerBit + static_cast<int>(sum >> (top_bit - 3) & 7);
  }

  int surprise(int index) const { return whole_ - values_[index]; }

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

  // Turns the biases into logits, and returns the highest. Those past the end become negligible.
  [[gnu::always_inline]] int find_logits(int count) {
    constexpr int kHopeless = -(1 << 24);
    SignedPairs indices{};
    for (int i = 0; i < kPairs; ++i) indices[i] = i;
    SignedPairs highest = SignedPairs{} + kHopeless;
    for (int first = 0; first < count; first += kPairs) {
      const SignedPairs logits =
          (as<SignedPairs>(totals<kPairs>(products_ + first)) >> kPolicyShift) +
          (load<SignedPairs>(values_ + first) >> MoveBias::kShift);
      const SignedPairs wanted = indices < count - first ? logits : SignedPairs{} + kHopeless;
      std::memcpy(values_ + first, &wanted, sizeof wanted);
      highest = larger(highest, wanted);
    }
    int result = kHopeless;
    for (int i = 0; i < kPairs; ++i) result = std::max<int>(result, highest[i]);
    return result;
  }

  Pairs products_[kRoom];
  alignas(kVectorBytes) std::int32_t values_[kRoom];  // biases at first, then logits
  int whole_;
};

}  // namespace amazons::AMAZONS_ISA
