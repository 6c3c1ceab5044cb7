#pragma once

#include <charconv>
#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/support/error.hpp"

// Text helpers that ignore the locale. Views point into the text that was passed in.
namespace amazons {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);

// Windows editors and shells put one before UTF-8 text.
std::string_view without_byte_order_mark(std::string_view text);

// Splits at runs of white space; no word is empty.
std::vector<std::string_view> split_words(std::string_view text);

// Splits at every separator; parts may be empty.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string join(std::span<const std::string_view> parts, std::string_view separator = " ");

// A user's text for an error message: in quotes, on one line, and cut short if it is long.
std::string quote(std::string_view text);

// Safe as HTML text and inside a quoted attribute.
std::string escape_html(std::string_view text);

// With exactly `decimals` digits after the point.
std::string format_fixed(double value, int decimals);

// Throws an InputError that calls the value `name`.
template <std::integral Integer>
Integer parse_integer(std::string_view text, std::string_view name, Integer lowest,
                      std::type_identity_t<Integer> highest) {
  Integer value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end || value < lowest || value > highest) {
    throw InputError(std::string(name) + " must be a whole number from " + std::to_string(lowest) +
                     " to " + std::to_string(highest) + ", not " + quote(text));
  }
  return value;
}

}  // namespace amazons
