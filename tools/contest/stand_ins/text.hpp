#pragma once

#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>

// Stand-ins for <charconv>, and for as much of <filesystem> as opening a file takes.
namespace amazons::std {

struct from_chars_result {
  const char* ptr;
  errc ec;
};

template <typename Integer>
from_chars_result from_chars(const char* first, const char* end, Integer& value) {
  const bool is_negative = is_signed_v<Integer> && first != end && *first == '-';
  const char* const digits = first + is_negative;
  const char* next = digits;
  Integer number = 0;
  bool overflows = false;
  for (; next != end && *next >= '0' && *next <= '9'; ++next) {
    overflows |= __builtin_mul_overflow(number, 10, &number);
    overflows |= __builtin_add_overflow(number, is_negative ? '0' - *next : *next - '0', &number);
  }
  if (next == digits) return {first, errc::invalid_argument};
  if (overflows) return {next, errc::result_out_of_range};
  value = number;
  return {next, errc()};
}

namespace filesystem {

struct path : ::std::string {
  using basic_string::basic_string;
  path(const ::std::string& text) : basic_string(text) {}
  ::std::string string() const { return *this; }
};

}  // namespace filesystem
}  // namespace amazons::std

// The bundler turns calls of the members with these names into calls of these.
namespace amazons {

constexpr bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

constexpr bool ends_with(std::string_view text, std::string_view end) {
  return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

constexpr bool starts_with(std::string_view text, char c) { return starts_with(text, {&c, 1}); }
constexpr bool ends_with(std::string_view text, char c) { return ends_with(text, {&c, 1}); }

}  // namespace amazons
