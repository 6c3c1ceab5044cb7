#include "search/endgame/proof_table.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <chrono>
#include <new>

namespace amazons {
namespace {

constexpr int kEntryBits = 24;
constexpr std::size_t kGrowth = 4;
constexpr std::size_t kFewestBuckets = 512;

std::uint64_t pack_slot(const Fingerprint& key, ProofTable::Entry entry, int worth) {
  const auto byte = [](int value) { return std::uint64_t{static_cast<std::uint8_t>(value)}; };
  return key.second >> kEntryBits << kEntryBits | byte(entry.fails_up_to) << 16 |
         byte(entry.succeeds_from) << 8 | byte(worth);
}

ProofTable::Entry entry_in_slot(std::uint64_t data) {
  return {static_cast<std::int8_t>(data >> 16), static_cast<std::int8_t>(data >> 8)};
}

// Zero only for a vacant slot.
int worth_of_slot(std::uint64_t data) { return static_cast<std::uint8_t>(data); }

bool slot_matches(const Fingerprint& key, std::uint64_t check, std::uint64_t data) {
  return (check ^ data) == key.first && (data ^ key.second) >> kEntryBits == 0;
}

}  // namespace

ProofTable::Entry ProofTable::find(const Fingerprint& key) const {
  assert(size_ > 0);
  for (const Slot& slot : bucket_of(key).slots) {
    const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
    if (slot_matches(key, slot.check.load(std::memory_order_relaxed), data)) {
      return entry_in_slot(data);
    }
  }
  return {};
}

void ProofTable::store(const Fingerprint& key, Entry entry, std::uint64_t steps) {
  assert(size_ > 0 && entry.fails_up_to >= -kFarOff && entry.succeeds_from <= kFarOff);
  put(key, entry, 65 - std::countl_zero(steps));
}

void ProofTable::put(const Fingerprint& key, Entry entry, int worth) {
  Slot* victim = nullptr;
  int least_worth = 0;
  for (Slot& slot : bucket_of(key).slots) {
    const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
    if (slot_matches(key, slot.check.load(std::memory_order_relaxed), data)) {
      const Entry known = entry_in_slot(data);
      entry = {std::max(entry.fails_up_to, known.fails_up_to),
               std::min(entry.succeeds_from, known.succeeds_from)};
      worth = std::max(worth, worth_of_slot(data));
      victim = &slot;
      break;
    }
    if (victim == nullptr || worth_of_slot(data) < least_worth) {
      victim = &slot;
      least_worth = worth_of_slot(data);
    }
  }
  assert(entry.fails_up_to < entry.succeeds_from);
  const std::uint64_t data = pack_slot(key, entry, worth);
  victim->data.store(data, std::memory_order_relaxed);
  victim->check.store(key.first ^ data, std::memory_order_relaxed);
}

// The sizes lead up to one that fits the limit together with the size before it.
std::size_t ProofTable::next_size() const {
  std::size_t size =
      std::max(max_bytes_ / sizeof(Bucket) / (kGrowth + 1) * kGrowth, kFewestBuckets);
  while (size / kGrowth > size_ && size / kGrowth >= kFewestBuckets) size /= kGrowth;
  return size;
}

// calloc leaves the zeroing of a large block to the system, a page at a time.
bool ProofTable::allocate(std::size_t size) {
  std::size_t room = (size + 1) * sizeof(Bucket);
  memory_.reset(std::calloc(room, 1));
  void* start = memory_.get();
  if (start == nullptr) return false;
  buckets_ = static_cast<Bucket*>(std::align(alignof(Bucket), size * sizeof(Bucket), start, room));
  size_ = size;
  return true;
}

bool ProofTable::grow(Meter& meter) {
  const std::size_t size = next_size();
  if (size_ == 0) return allocate(size) ? true : throw std::bad_alloc();
  // Several times what moving in takes, so that most of the time is left for the proof.
  constexpr std::chrono::nanoseconds kTimePerBucket{400};
  ProofTable larger(max_bytes_);
  if (size == size_ || !meter.has_time(size * kTimePerBucket) || !larger.allocate(size)) {
    return false;
  }
  for (std::size_t index = 0; index < size_; ++index) {
    if (index % 4096 == 0 && !meter.has_time({})) return false;
    for (const Slot& slot : buckets_[index].slots) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      const Fingerprint key{slot.check.load(std::memory_order_relaxed) ^ data, data};
      if (worth_of_slot(data) > 0) larger.put(key, entry_in_slot(data), worth_of_slot(data));
    }
  }
  *this = std::move(larger);
  return true;
}

}  // namespace amazons
