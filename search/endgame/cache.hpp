#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "search/endgame/fingerprint.hpp"

namespace amazons {

// A hash table of fixed size that, when full, forgets what was cheapest to find out. It takes its
// memory a page at a time, because zeroing megabytes at once would overrun a short deadline.
// What a proof will rest on needs a Fingerprint for its key.
template <typename Value, typename Key = std::uint64_t>
class Cache {
 public:
  explicit Cache(std::size_t kilobytes)
      : pages_(std::bit_floor(kilobytes * 1024 / sizeof(Page) | 1)) {}

  std::optional<Value> find(const Key& key) const {
    if (const Page* page = pages_[page_index(key)].get()) {
      for (const Slot& slot : (*page)[hash_of(key) % kBucketsPerPage]) {
        if (slot.key == key && slot.era == era_) return slot.value;
      }
    }
    return std::nullopt;
  }

  // `steps` is what the value cost.
  void store(const Key& key, const Value& value, std::uint64_t steps) {
    std::unique_ptr<Page>& page = pages_[page_index(key)];
    if (!page) page = std::make_unique<Page>();
    Bucket& bucket = (*page)[hash_of(key) % kBucketsPerPage];
    auto worth = static_cast<std::uint8_t>(std::bit_width(steps) + 1);
    Slot* victim = bucket.data();
    for (Slot& slot : bucket) {
      if (slot.key == key && slot.era == era_) {
        victim = &slot;
        worth = std::max(worth, slot.worth);
        break;
      }
      if (worth_of(slot) < worth_of(*victim)) victim = &slot;
    }
    *victim = {key, era_, worth, value};
  }

  // Takes next to no time, and leaves a cache that behaves exactly like a new one.
  void clear() {
    if (++era_ != 0) return;
    for (std::unique_ptr<Page>& page : pages_) page.reset();
    era_ = 1;
  }

 private:
  static constexpr std::size_t kBucketsPerPage = 64;

  struct Slot {
    Key key{};
    std::uint16_t era = 0;  // slots of earlier eras count as vacant
    std::uint8_t worth = 0;
    Value value{};
  };
  using Bucket = std::array<Slot, 4>;
  using Page = std::array<Bucket, kBucketsPerPage>;

  static std::uint64_t hash_of(std::uint64_t key) { return key; }
  static std::uint64_t hash_of(const Fingerprint& key) { return key.first; }

  std::size_t page_index(const Key& key) const {
    return (hash_of(key) / kBucketsPerPage) & (pages_.size() - 1);
  }
  int worth_of(const Slot& slot) const { return slot.era == era_ ? slot.worth : 0; }

  std::vector<std::unique_ptr<Page>> pages_;
  std::uint16_t era_ = 1;
};

}  // namespace amazons
