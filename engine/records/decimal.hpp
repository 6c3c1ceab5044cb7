#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Decimal fractions held as whole numbers of their last place, so that a file keeps them exactly.
namespace amazons {

// 1500 with three decimals is "1.5".
std::string format_decimal(std::int64_t units, int decimals);

// Rounds further digits away. Nothing unless the text is such a number, of at most 18 digits.
std::optional<std::int64_t> parse_decimal(std::string_view text, int decimals);

// "0:14:58.25".
std::string format_clock_time(std::chrono::microseconds time);

// That, or "14:58", or seconds.
std::optional<std::chrono::microseconds> parse_clock_time(std::string_view text);

}  // namespace amazons
