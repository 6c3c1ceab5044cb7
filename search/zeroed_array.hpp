#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <stop_token>
#include <type_traits>

namespace amazons {

// A large table whose slots are valid when all their bytes are zero. Making one takes no time, as
// the system hands over each page only when it is first written to.
template <typename Slot>
class ZeroedArray {
  static_assert(std::is_trivially_destructible_v<Slot>);

 public:
  // Throws std::bad_alloc.
  explicit ZeroedArray(std::size_t size)
      : memory_(std::calloc(size + 1, sizeof(Slot))), size_(size) {
    if (!memory_) throw std::bad_alloc();
    void* first = memory_.get();
    std::size_t room = (size + 1) * sizeof(Slot);
    slots_ = static_cast<Slot*>(std::align(alignof(Slot), size * sizeof(Slot), first, room));
  }

  std::size_t size() const { return size_; }
  Slot& operator[](std::size_t index) { return slots_[index]; }
  const Slot& operator[](std::size_t index) const { return slots_[index]; }

  // Takes the pages now, so that no search has to wait for them. The contents stay as they are.
  void take_pages(const std::stop_token& stop) {
    constexpr std::size_t kPageBytes = 4096;
    auto* const bytes = static_cast<volatile unsigned char*>(memory_.get());
    for (; taken_ < size_ * sizeof(Slot) && !stop.stop_requested(); taken_ += kPageBytes) {
      // One instruction: a read before the write would cost a page fault of its own.
      __atomic_fetch_add(bytes + taken_, 0, __ATOMIC_RELAXED);
    }
  }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::unique_ptr<void, Free> memory_;
  std::size_t size_;
  Slot* slots_;
  std::size_t taken_ = 0;  // bytes
};

}  // namespace amazons
