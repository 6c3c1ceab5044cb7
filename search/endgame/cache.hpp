#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <optional>

namespace amazons {

// A hash table of fixed size that, when full, forgets what was cheapest to find out.
template <typename Value>
class Cache {
 public:
  explicit Cache(std::size_t kilobytes)
      : bucket_count_(std::bit_floor(kilobytes * 1024 / sizeof(Bucket) | 1)) {}

  std::optional<Value> find(std::uint64_t key) const {
    if (!buckets_) return std::nullopt;
    for (const Slot& slot : bucket_of(key)) {
      if (slot.key == key && slot.era == era_) return slot.value;
    }
    return std::nullopt;
  }

  // `steps` is what the value cost.
  void store(std::uint64_t key, const Value& value, std::uint64_t steps) {
    if (!buckets_) allocate();
    auto worth = static_cast<std::uint8_t>(std::bit_width(steps) + 1);
    Bucket& bucket = bucket_of(key);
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

  // Takes constant time, and leaves a cache that behaves exactly like a new one.
  void clear() {
    if (++era_ != 0) return;
    buckets_.reset();
    era_ = 1;
  }

 private:
  struct Slot {
    std::uint64_t key;
    std::uint16_t era;  // slots of earlier eras count as vacant
    std::uint8_t worth;
    Value value;
  };
  using Bucket = std::array<Slot, 4>;

  struct Free {
    void operator()(Bucket* buckets) const { std::free(buckets); }
  };

  // calloc leaves the pages untouched. Zeroing megabytes here would overrun a short deadline.
  void allocate() {
    buckets_.reset(static_cast<Bucket*>(std::calloc(bucket_count_, sizeof(Bucket))));
    if (!buckets_) throw std::bad_alloc();
  }

  Bucket& bucket_of(std::uint64_t key) const { return buckets_.get()[key & (bucket_count_ - 1)]; }
  int worth_of(const Slot& slot) const { return slot.era == era_ ? slot.worth : 0; }

  std::size_t bucket_count_;
  std::unique_ptr<Bucket, Free> buckets_;
  std::uint16_t era_ = 1;
};

}  // namespace amazons
