#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string_view>
#include <type_traits>

#include "engine/support/error.hpp"

// A parser may refuse its input with an InputError. Any other exception is a finding.
namespace amazons::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

template <typename Parse>
std::optional<std::invoke_result_t<Parse>> unless_refused(Parse parse) {
  try {
    return parse();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// Lets the first byte choose among `count` parsers; the digit 0 picks the first.
inline std::size_t take_choice(std::string_view& input, std::size_t count) {
  if (input.empty()) return 0;
  const auto choice = static_cast<unsigned char>(input.front() - '0');
  input.remove_prefix(1);
  return choice % count;
}

inline void require(bool holds, std::string_view claim) {
  if (holds) return;
  std::cerr << "It is not true that " << claim << '\n';
  std::abort();
}

}  // namespace amazons::fuzz
