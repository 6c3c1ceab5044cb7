#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "search/endgame/fingerprint.hpp"
#include "search/endgame/meter.hpp"

namespace amazons {

// The transposition table of the solver. Threads may share one, except to grow or clear it.
//
// Its keys leave out the spare moves: more of them never hurt, so all that there is to know about
// a board and a target is the number of spare moves from which the side to move succeeds.
class ProofTable {
 public:
  struct Entry {
    int fails_up_to = -kFarOff;
    int succeeds_from = kFarOff;

    static Entry of(int spare, bool succeeds) {
      return succeeds ? Entry{-kFarOff, spare} : Entry{spare, kFarOff};
    }
  };

  // The table starts with no memory, and never holds more than this, even while it grows.
  explicit ProofTable(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  Entry find(const Fingerprint& key) const;

  // Adds to what is known. When there is no room, the entry that took the fewest `steps` goes.
  void store(const Fingerprint& key, Entry entry, std::uint64_t steps);

  std::size_t capacity() const { return size_ * kSlotsPerBucket; }

  // Makes the table about four times as large, and keeps its entries. Returns false, and changes
  // nothing, if the limit, the system or the meter's deadline does not allow it. The first call
  // must come before any other use, and succeeds or throws std::bad_alloc.
  bool grow(Meter& meter);

  void clear() { *this = ProofTable(max_bytes_); }

 private:
  static constexpr int kFarOff = 127;  // more spare moves than any board has
  static constexpr std::size_t kSlotsPerBucket = 4;

  // `data` has 40 bits of the key's second half, the entry and its worth. `check` is the key's
  // first half xor `data`, so a slot that two threads wrote at once matches no key.
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;
  };
  struct alignas(64) Bucket {
    std::array<Slot, kSlotsPerBucket> slots;
  };
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  Bucket& bucket_of(const Fingerprint& key) const {
    return buckets_[static_cast<std::size_t>((Bitboard::Bits{key.first} * size_) >> 64)];
  }
  std::size_t next_size() const;
  bool allocate(std::size_t size);
  void put(const Fingerprint& key, Entry entry, int worth);

  std::size_t max_bytes_;
  std::unique_ptr<void, Free> memory_;
  Bucket* buckets_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace amazons
