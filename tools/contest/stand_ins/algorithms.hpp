#pragma once

#include <algorithm>
#include <functional>
#include <iterator>

// Stand-ins for the algorithms of std::ranges that the engine uses.
namespace amazons::std::ranges {

struct Itself {
  template <typename T>
  constexpr T&& operator()(T&& value) const {
    return forward<T>(value);
  }
};

// `function`, applied to what `key` makes of each argument.
template <typename Function, typename Key>
auto by_key(Function& function, Key& key) {
  return [&](auto&&... values) { return invoke(function, invoke(key, values)...); };
}

// Each kind of algorithm hands the range's ends to its namesake in C++17.
#define AMAZONS_TESTING(name)                                        \
  template <typename Range, typename Test, typename Key = Itself>    \
  auto name(Range&& range, Test test, Key key = {}) {                \
    return ::std::name(begin(range), end(range), by_key(test, key)); \
  }
AMAZONS_TESTING(all_of)
AMAZONS_TESTING(any_of)
AMAZONS_TESTING(none_of)
AMAZONS_TESTING(count_if)
AMAZONS_TESTING(find_if)
AMAZONS_TESTING(find_if_not)

#define AMAZONS_MATCHING(name)                                           \
  template <typename Range, typename T, typename Key = Itself>           \
  auto name(Range&& range, const T& wanted, Key key = {}) {              \
    return name##_if(                                                    \
        range, [&](const auto& value) { return value == wanted; }, key); \
  }
AMAZONS_MATCHING(count)
AMAZONS_MATCHING(find)

#define AMAZONS_ORDERING(name)                                             \
  template <typename Range, typename Less = less<>, typename Key = Itself> \
  auto name(Range&& range, Less is_less = {}, Key key = {}) {              \
    return ::std::name(begin(range), end(range), by_key(is_less, key));    \
  }
AMAZONS_ORDERING(sort)
AMAZONS_ORDERING(stable_sort)
AMAZONS_ORDERING(min_element)
AMAZONS_ORDERING(max_element)

#define AMAZONS_ORDERING_A_PART(name)                                                         \
  template <typename Range, typename Iterator, typename Less = less<>, typename Key = Itself> \
  void name(Range&& range, Iterator middle, Less is_less = {}, Key key = {}) {                \
    ::std::name(begin(range), middle, end(range), by_key(is_less, key));                      \
  }
AMAZONS_ORDERING_A_PART(nth_element)
AMAZONS_ORDERING_A_PART(partial_sort)

#define AMAZONS_PASSING_ON(name)                         \
  template <typename Range, typename... Arguments>       \
  void name(Range&& range, Arguments... arguments) {     \
    ::std::name(begin(range), end(range), arguments...); \
  }
AMAZONS_PASSING_ON(copy)
AMAZONS_PASSING_ON(fill)
AMAZONS_PASSING_ON(reverse)
AMAZONS_PASSING_ON(transform)

template <typename Range, typename Less = less<>, typename Key = Itself>
auto min(Range&& range, Less is_less = {}, Key key = {}) {
  return *ranges::min_element(range, is_less, key);
}

template <typename Range, typename Less = less<>, typename Key = Itself>
auto max(Range&& range, Less is_less = {}, Key key = {}) {
  return *ranges::max_element(range, is_less, key);
}

}  // namespace amazons::std::ranges
