#include "engine/records/dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <vector>

#include "engine/support/text.hpp"

namespace amazons {
namespace {

constexpr std::string_view kDateDigits = "0123456789";

struct DateNumber {
  int value;
  std::size_t digits;
  char next;
};

// Leaves out times of day.
std::vector<DateNumber> numbers_in_date(std::string_view text) {
  std::vector<DateNumber> numbers;
  for (std::size_t end = 0, first; (first = text.find_first_of(kDateDigits, end)) < text.size();) {
    end = std::min(text.find_first_not_of(kDateDigits, first), text.size());
    const char next = end < text.size() ? text[end] : ' ';
    if (end - first > 8 || next == ':' || (first > 0 && text[first - 1] == ':')) continue;
    numbers.push_back(
        {parse_integer(text.substr(first, end - first), "", 0, 99'999'999), end - first, next});
  }
  return numbers;
}

// From 1, or 0 if there is none.
int named_month(std::string_view text) {
  static constexpr std::array<std::string_view, 12> kMonths{
      "january", "february", "march",     "april",   "may",      "june",
      "july",    "august",   "september", "october", "november", "december"};
  std::string letters = to_lower(text);
  std::ranges::replace_if(
      letters, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  for (const std::string_view word : split_words(letters)) {
    for (std::size_t i = 0; i < kMonths.size(); ++i) {
      if (word.size() >= 3 && kMonths[i].starts_with(word)) return static_cast<int>(i) + 1;
    }
  }
  return 0;
}

std::string format_date(int year, int month, int day) {
  const auto part = [](int value) { return '-' + std::to_string(100 + value).substr(1); };
  if (month < 1 || month > 12) return std::to_string(year);
  const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month),
                                         std::chrono::day(std::min(day, 99))};
  return std::to_string(year) + part(month) + (date.ok() ? part(day) : "");
}

}  // namespace

std::string iso_date(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma >= 4 && comma < text.size() - 1 &&
      text.find_first_not_of("0123456789-,") == std::string_view::npos &&
      iso_date(text.substr(0, comma)) == text.substr(0, comma)) {
    return std::string(text);
  }
  const std::vector<DateNumber> numbers = numbers_in_date(text);
  const auto year = std::ranges::find_if(numbers, [](const DateNumber& number) {
    const int value = number.digits == 8 ? number.value / 10'000 : number.value;
    return value >= 1000 && value < 3000;
  });
  if (year == numbers.end()) return "";
  if (year->digits == 8) {
    return format_date(year->value / 10'000, year->value / 100 % 100, year->value % 100);
  }
  const auto value_at = [&](std::ptrdiff_t offset) {
    const std::ptrdiff_t i = year - numbers.begin() + offset;
    return i >= 0 && i < std::ssize(numbers) ? numbers[i].value : 0;
  };
  if (const int month = named_month(text)) {
    return format_date(year->value, month, value_at(value_at(-1) != 0 ? -1 : 1));
  }
  const int first = value_at(-2);
  const int second = value_at(-1);
  if (first == 0) {
    return format_date(year->value, year->next == ' ' ? 0 : value_at(1), value_at(2));
  }
  // Nobody puts the month first between dots.
  if (first > 12 || first == second || year[-2].next == '.') {
    return format_date(year->value, second, first);
  }
  return format_date(year->value, second > 12 ? first : 0, second);
}

}  // namespace amazons
