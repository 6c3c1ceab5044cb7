#pragma once

#include <cassert>
#include <initializer_list>
#include <span>

#include "eval/net/network.hpp"
#include "eval/simd/board/planes.hpp"

namespace amazons::AMAZONS_ISA {

// The value network's inputs for a batch of positions. eval/net/packed.hpp says which input of the
// network each lane of `board` and `quadrants` is.
struct InputLanes {
  Lanes board[kBoardInputs / 2];
  Lanes amazons[kGroupSize][kAmazonInputs];
  Lanes quadrants[kGroupSize][kQuadrantInputs / 2];
  Lanes territory;  // our lead in squares
  Lanes is_stuck;   // all ones where we have no move
};

// Fills an array of inputs in order.
template <int Side>
class InputWriter {
 public:
  using Set = Packed<Side>;

  struct SetRef {
    SetRef(const Set& referred) : set(&referred) {}
    const Set* set;
  };
  using Sets = std::initializer_list<SetRef>;

  explicit InputWriter(std::span<Lanes> inputs) : rest_(inputs) {}
  InputWriter(const InputWriter&) = delete;
  InputWriter& operator=(const InputWriter&) = delete;
  ~InputWriter() { assert(rest_.empty()); }

  [[gnu::always_inline]] void put(Lanes input) { *take(1) = input; }

  // The size of the set's overlap with each of the others.
  [[gnu::always_inline]] void count(const Set& set, Sets others) {
    count_overlaps(set, others, 1, take(others.size()));
  }

  // Small counts are doubled, so that 8-bit weights suit them all.
  [[gnu::always_inline]] void count_few(const Set& set, Sets others) {
    count_overlaps(set, others, 2, take(others.size()));
  }

  // Kept out of line: a hundred inlined copies would overflow the instruction cache.
  [[gnu::noinline]] static void count_overlaps(const Set& set, Sets others, int factor,
                                               Lanes* __restrict counts) {
    const Lanes factors = splat_pair(0x01010101 * factor);
#pragma GCC unroll 1
    for (const SetRef other : others)
      *counts++ = dot_two_bytes(count_by_byte(set & *other.set), factors);
  }

 private:
  [[gnu::always_inline]] Lanes* take(std::size_t count) {
    assert(count <= rest_.size());
    Lanes* const first = rest_.data();
    rest_ = rest_.subspan(count);
    return first;
  }

  std::span<Lanes> rest_;
};

}  // namespace amazons::AMAZONS_ISA
