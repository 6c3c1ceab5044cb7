#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "engine/score.hpp"
#include "engine/types.hpp"
#include "search/zeroed_array.hpp"

namespace amazons {

enum class Bound : std::uint8_t { kUpper, kLower, kExact };

struct HashEntry {
  Move move;
  Bound bound;
  Score score;  // for the side to move
  int depth;    // in hundredths of a ply
};

// What searches have found, shared between threads without locks.
class HashTable {
 public:
  explicit HashTable(std::size_t bytes);

  // These three must not run during a search.
  void take_pages(const std::stop_token& stop) { buckets_.take_pages(stop); }
  void clear();  // in next to no time
  void start_search() { ++generation_; }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index_of(key)]); }
  std::optional<HashEntry> find(std::uint64_t key) const;
  void store(std::uint64_t key, const HashEntry& entry);

  // A hint by which threads keep out of each other's subtrees. It may be wrong either way.
  bool is_busy(std::uint64_t key) const {
    return busy_[key % busy_.size()].load(std::memory_order_relaxed) == key;
  }
  void set_busy(std::uint64_t key, bool busy) {
    busy_[key % busy_.size()].store(busy ? key : 0, std::memory_order_relaxed);
  }

 private:
  // The check is the key XORed with the data, so a slot that two threads tore matches no key. Its
  // top bits, which the bucket nearly implies, give way to the era: clear() starts a new one, and
  // slots of earlier eras count as empty.
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;
  };
  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };

  std::uint64_t check_for(std::uint64_t key, std::uint64_t data) const;
  std::size_t index_of(std::uint64_t key) const { return (key >> 32) * buckets_.size() >> 32; }

  ZeroedArray<Bucket> buckets_;
  std::array<std::atomic<std::uint64_t>, 4096> busy_{};
  std::uint8_t generation_ = 0;
  std::uint16_t era_ = 0;
};

}  // namespace amazons
