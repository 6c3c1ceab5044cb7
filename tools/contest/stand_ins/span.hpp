#pragma once

#include <array>
#include <cstddef>
#include <iterator>
#include <type_traits>

// A stand-in for <span>, whose size is never part of its type.
namespace amazons::std {

template <typename Range>
using ElementOf = remove_pointer_t<decltype(::std::data(declval<Range&>()))>;

template <typename T>
class span {
 public:
  constexpr span() = default;
  constexpr span(T* first, size_t size) : first_(first), size_(size) {}

  // A template, so that a size of 0 is not taken for a null pointer.
  template <typename Iterator, typename = typename iterator_traits<Iterator>::value_type>
  constexpr span(Iterator first, Iterator end)
      : span(first == end ? nullptr : &*first, end - first) {}

  template <typename Range,
            typename = enable_if_t<is_convertible_v<ElementOf<Range> (*)[], T (*)[]>>>
  constexpr span(Range&& range) : span(::std::data(range), ::std::size(range)) {}

  constexpr T* data() const { return first_; }
  constexpr size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr T* begin() const { return first_; }
  constexpr T* end() const { return first_ + size_; }
  constexpr auto rbegin() const { return make_reverse_iterator(end()); }
  constexpr auto rend() const { return make_reverse_iterator(begin()); }
  constexpr T& operator[](size_t index) const { return first_[index]; }
  constexpr T& front() const { return first_[0]; }
  constexpr T& back() const { return first_[size_ - 1]; }

  constexpr span first(size_t count) const { return {first_, count}; }
  constexpr span last(size_t count) const { return {end() - count, count}; }
  constexpr span subspan(size_t offset) const { return last(size_ - offset); }
  constexpr span subspan(size_t offset, size_t count) const { return {first_ + offset, count}; }

 private:
  T* first_ = nullptr;
  size_t size_ = 0;
};

template <typename Range>
span(Range&&) -> span<ElementOf<Range>>;

}  // namespace amazons::std
