#include "search/hash_table.hpp"

#include <bit>
#include <limits>

#include "engine/support/random.hpp"

namespace amazons {
namespace {

constexpr auto kRelaxed = std::memory_order_relaxed;
constexpr int kEraShift = 48;

struct StoredEntry {
  Move move;
  std::uint8_t generation;
  std::int16_t score;
  std::uint16_t depth_and_bound;

  int depth() const { return depth_and_bound >> 2; }
};

}  // namespace

HashTable::HashTable(std::size_t bytes) : buckets_(bytes / sizeof(Bucket)) {}

std::uint64_t HashTable::check_for(std::uint64_t key, std::uint64_t data) const {
  // Unscrambled, two depths of one key could pass for a key that differs in a few low bits.
  const std::uint64_t mixed = key ^ scramble(data);
  const std::uint64_t folded = mixed ^ mixed >> kEraShift;
  return std::uint64_t{era_} << kEraShift | (folded & ((std::uint64_t{1} << kEraShift) - 1));
}

void HashTable::clear() {
  generation_ = 0;
  if (++era_ != 0) return;
  for (std::size_t i = 0; i < buckets_.size(); ++i) {
    for (Slot& slot : buckets_[i].slots) {
      slot.check.store(0, kRelaxed);
      slot.data.store(0, kRelaxed);
    }
  }
}

std::optional<HashEntry> HashTable::find(std::uint64_t key) const {
  for (const Slot& slot : buckets_[index_of(key)].slots) {
    const std::uint64_t data = slot.data.load(kRelaxed);
    if (slot.check.load(kRelaxed) != check_for(key, data)) continue;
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
    const std::uint64_t check = slot.check.load(kRelaxed);
    const std::uint64_t data = check >> kEraShift == era_ ? slot.data.load(kRelaxed) : 0;
    const auto stored = std::bit_cast<StoredEntry>(data);
    const int age = static_cast<std::uint8_t>(generation_ - stored.generation);
    const int worth = stored.depth() - age * kDepthLostPerSearch;
    if (check == check_for(key, data)) {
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
  victim->check.store(check_for(key, data), kRelaxed);
  victim->data.store(data, kRelaxed);
}

}  // namespace amazons
