#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "eval/net/policy.hpp"
#include "search/zeroed_array.hpp"

namespace amazons {

// The best candidates of one position, the evaluated ones first.
struct CachedCandidates {
  struct Entry {
    RankedMove ranked;
    std::int16_t score;
    std::int16_t spread;
  };

  std::uint16_t width;  // the proposal that they were chosen from
  std::uint8_t evaluated;
  std::uint8_t size;
  std::array<Entry, 37> entries;  // as many as fit five cache lines
};

// Half of a search's nodes were in the iteration before, and this spares evaluating their moves
// again. Threads share it, and treat a slot that another is using as empty.
class CandidateCache {
 public:
  explicit CandidateCache(std::size_t bytes) : slots_(bytes / sizeof(Slot)) {}

  // These two must not run during a search.
  void take_pages(const std::stop_token& stop) { slots_.take_pages(stop); }
  void clear() { ++epoch_; }

  bool find(std::uint64_t key, CachedCandidates& found) {
    Slot& slot = slot_for(key);
    if (slot.key.load(std::memory_order_relaxed) != key + epoch_ || !slot.try_lock()) return false;
    const bool matches = slot.key.load(std::memory_order_relaxed) == key + epoch_;
    if (matches) found = slot.candidates;
    slot.unlock();
    return matches;
  }

  void store(std::uint64_t key, const CachedCandidates& candidates) {
    Slot& slot = slot_for(key);
    if (!slot.try_lock()) return;
    slot.key.store(key + epoch_, std::memory_order_relaxed);
    slot.candidates = candidates;
    slot.unlock();
  }

  void prefetch(std::uint64_t key) { __builtin_prefetch(&slot_for(key)); }

 private:
  struct alignas(64) Slot {
    std::atomic<std::uint64_t> key;
    std::atomic<bool> in_use;
    CachedCandidates candidates;

    bool try_lock() { return !in_use.exchange(true, std::memory_order_acquire); }
    void unlock() { in_use.store(false, std::memory_order_release); }
  };

  Slot& slot_for(std::uint64_t key) { return slots_[(key >> 32) * slots_.size() >> 32]; }

  ZeroedArray<Slot> slots_;
  std::uint64_t epoch_ = 0;
};

}  // namespace amazons
