#include "search/hash_table.hpp"

#include <bit>
#include <limits>

namespace amazons {
namespace {

constexpr auto kRelaxed = std::memory_order_relaxed;

struct StoredEntry {
  Move move;
  std::uint8_t generation;
  std::int16_t score;
  std::uint16_t depth_and_bound;

  int depth() const { return depth_and_bound >> 2; }
};

}  // namespace

HashTable::HashTable(std::size_t bytes) : buckets_(bytes / sizeof(Bucket)) {}

void HashTable::clear() {
  for (Bucket& bucket : buckets_) {
    for (Slot& slot : bucket.slots) {
      slot.check.store(0, kRelaxed);
      slot.data.store(0, kRelaxed);
    }
  }
  generation_ = 0;
}

std::optional<HashEntry> HashTable::find(std::uint64_t key) const {
  for (const Slot& slot : buckets_[index_of(key)].slots) {
    const std::uint64_t data = slot.data.load(kRelaxed);
    if ((slot.check.load(kRelaxed) ^ data) != key) continue;
    const auto stored = std::bit_cast<StoredEntry>(data);
    return HashEntry{stored.move, static_cast<Bound>(stored.depth_and_bound & 3),
                     Score(stored.score), stored.depth()};
  }
  return std::nullopt;
}

void HashTable::store(std::uint64_t key, const HashEntry& entry) {
  constexpr int kDepthLostPerSearch = 200;
  std::array<Slot, 4>& slots = buckets_[index_of(key)].slots;
  Slot* victim = slots.data();
  int least_worth = std::numeric_limits<int>::max();
  for (Slot& slot : slots) {
    const std::uint64_t data = slot.data.load(kRelaxed);
    const auto stored = std::bit_cast<StoredEntry>(data);
    const int age = static_cast<std::uint8_t>(generation_ - stored.generation);
    const int worth = stored.depth() - age * kDepthLostPerSearch;
    if ((slot.check.load(kRelaxed) ^ data) == key) {
      if (worth > entry.depth + kDepthLostPerSearch) return;
      victim = &slot;
      break;
    }
    if (worth < least_worth) {
      least_worth = worth;
      victim = &slot;
    }
  }
  const auto data = std::bit_cast<std::uint64_t>(
      StoredEntry{entry.move, generation_, static_cast<std::int16_t>(entry.score.hundredths()),
                  static_cast<std::uint16_t>(entry.depth << 2 | static_cast<int>(entry.bound))});
  victim->check.store(key ^ data, kRelaxed);
  victim->data.store(data, kRelaxed);
}

}  // namespace amazons
