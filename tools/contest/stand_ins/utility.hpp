#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <tuple>
#include <utility>

// Stand-ins for C++20's small additions to older headers.
namespace amazons::std {

template <typename T>
using type_identity_t = typename enable_if<true, T>::type;

template <typename Range>
constexpr ptrdiff_t ssize(const Range& range) {
  return static_cast<ptrdiff_t>(::std::size(range));
}

template <typename Sequence, typename Test>
size_t erase_if(Sequence& sequence, Test test) {
  const size_t old_size = sequence.size();
  sequence.erase(remove_if(sequence.begin(), sequence.end(), test), sequence.end());
  return old_size - sequence.size();
}

template <typename T, size_t Size>
constexpr array<T, Size> to_array(const T (&values)[Size]) {
  array<T, Size> copy{};
  for (size_t i = 0; i < Size; ++i) copy[i] = values[i];
  return copy;
}

template <typename Function, typename... Bound>
auto bind_front(Function function, Bound... bound) {
  return
      [=](auto&&... rest) { return invoke(function, bound..., forward<decltype(rest)>(rest)...); };
}

}  // namespace amazons::std

namespace amazons {

// C++20 derives this from == by itself.
template <typename A, typename B>
constexpr bool operator!=(const A& a, const B& b) {
  return !(a == b);
}

}  // namespace amazons
