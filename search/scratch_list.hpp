#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <vector>

namespace amazons {

// A vector for the search's inner loops: growing it writes nothing, and checks for room only once.
template <typename Item>
class ScratchList {
 public:
  std::size_t size() const { return size_; }
  std::span<Item> items() { return {storage_.data(), size_}; }

  // Returns the new items, which hold whatever was there before.
  Item* extend(std::size_t count) {
    size_ += count;
    if (size_ > storage_.size()) storage_.resize(2 * size_);
    return storage_.data() + (size_ - count);
  }

  void truncate(std::size_t size) {
    assert(size <= size_);
    size_ = size;
  }

  // Keeps their order, and takes no branch on the answers.
  template <typename Keep>
  void keep_if(Keep keep) {
    Item* kept = storage_.data();
    for (const Item& item : items()) {
      const bool is_kept = keep(item);
      *kept = item;
      kept += static_cast<std::size_t>(is_kept);
    }
    size_ = kept - storage_.data();
  }

 private:
  std::vector<Item> storage_;
  std::size_t size_ = 0;
};

}  // namespace amazons
