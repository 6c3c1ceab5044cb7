#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <utility>

// Selection and sorting by priorities, of which no two may be equal. On a few dozen items the
// standard algorithms spend most of their time on mispredicted branches; these take few.
namespace amazons {

using Priority = std::int32_t;

inline constexpr Priority kLowestPriority = std::numeric_limits<Priority>::min();

// The priority that `rank` others exceed. Overwrites both arrays, which each hold `size`.
inline Priority priority_at_rank(Priority* priorities, Priority* spare, std::size_t size,
                                 std::size_t rank) {
  assert(rank < size);
  for (;;) {
    // The items come roughly in order, so this one is near the answer.
    const Priority pivot = priorities[rank];
    std::size_t above = 0;
    std::size_t below = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const Priority priority = priorities[i];
      priorities[above] = spare[below] = priority;
      above += static_cast<std::size_t>(priority > pivot);
      below += static_cast<std::size_t>(priority < pivot);
    }
    if (above == rank) return pivot;
    size = above > rank ? above : below;
    if (above < rank) {
      rank -= above + 1;
      std::swap(priorities, spare);
    }
  }
}

// By their member `priority`.
template <typename Item>
void sort_best_first(std::span<Item> items) {
  constexpr std::size_t kFew = 32;
  if (items.size() > kFew) {
    std::ranges::sort(items, std::greater(), &Item::priority);
    return;
  }
  // An item's place is the number of those that outrank it, and compilers count with vectors.
  std::array<Priority, kFew> priorities;
  std::array<Item, kFew> copies;
  priorities.fill(kLowestPriority);
  std::copy(items.begin(), items.end(), copies.begin());
  for (std::size_t i = 0; i < items.size(); ++i) priorities[i] = items[i].priority;
  for (std::size_t i = 0; i < items.size(); ++i) {
    int place = 0;
    for (const Priority other : priorities) place += static_cast<int>(other > priorities[i]);
    items[place] = copies[i];
  }
}

}  // namespace amazons
