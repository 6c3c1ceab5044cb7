#include "engine/records/decimal.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/support/text.hpp"

namespace amazons {

std::string format_decimal(std::int64_t units, int decimals) {
  std::string text = std::to_string(std::abs(units));
  text.insert(0, std::max(decimals + 1 - static_cast<int>(text.size()), 0), '0');
  text.insert(text.size() - decimals, ".");
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return units < 0 ? '-' + text : text;
}

std::optional<std::int64_t> parse_decimal(std::string_view text, int decimals) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::size_t length = point + decimals;
  std::string digits(text);
  digits.erase(point, 1);
  if (digits.empty() || length > 18 || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
  digits.resize(length + 1, '0');
  std::int64_t units = 0;
  for (std::size_t i = 0; i < length; ++i) units = units * 10 + (digits[i] - '0');
  if (digits.back() >= '5') ++units;
  return negative ? -units : units;
}

std::string format_clock_time(std::chrono::microseconds time) {
  constexpr std::int64_t kMinute = 60'000'000;
  const std::int64_t units = std::max<std::int64_t>(time.count(), 0);
  // A leading 1, cut off again, keeps the zeros.
  return std::to_string(units / kMinute / 60) + ':' +
         std::to_string(100 + units / kMinute % 60).substr(1) + ':' +
         format_decimal(100'000'000 + units % kMinute, 6).substr(1);
}

std::optional<std::chrono::microseconds> parse_clock_time(std::string_view text) {
  constexpr std::int64_t kLargestPart = 1'000'000'000'000'000;
  const std::vector<std::string_view> parts = split(text, ':');
  if (parts.size() > 3) return std::nullopt;
  std::int64_t total = 0;
  for (const std::string_view part : parts) {
    const std::optional<std::int64_t> units = parse_decimal(part, 6);
    if (!units || part.starts_with('-') || *units > kLargestPart) return std::nullopt;
    total = total * 60 + *units;
  }
  return std::chrono::microseconds(total);
}

}  // namespace amazons
