#include "protocol/cli/flags.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/io/decimal.hpp"

namespace amazons::cli {

void Flags::add(std::string name, std::string value) {
  given_.push_back(std::make_shared<Given>(Given{std::move(name), std::move(value)}));
}

std::vector<std::string> Flags::all(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& flag : given_) {
    if (flag->name != name) continue;
    flag->is_read = true;
    values.push_back(flag->value);
  }
  return values;
}

std::optional<std::string> Flags::last(std::string_view name) const {
  const std::vector<std::string> values = all(name);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::string Flags::required(std::string_view name) const {
  if (!has(name)) throw InputError(fmt::format("--{} is required", name));
  return text(name);
}

double Flags::number(std::string_view name, double otherwise, double lowest, double highest) const {
  for (const std::string& value : all(name)) {
    otherwise = parse_number(value, name);
    if (otherwise >= lowest && otherwise <= highest) continue;
    throw InputError(
        fmt::format("--{} must be from {} to {}, not {}", name, lowest, highest, quote(value)));
  }
  return otherwise;
}

std::vector<std::string> Flags::parts(std::string_view name, char separator,
                                      std::size_t count) const {
  const std::string value = required(name);
  const std::vector<std::string_view> found = split(value, separator);
  if (found.size() == count) return {found.begin(), found.end()};
  throw InputError(fmt::format("--{} needs {} numbers separated by '{}', not {}", name, count,
                               separator, quote(value)));
}

void Flags::refuse_both(std::string_view name, std::string_view other) const {
  const auto is_given = [this](std::string_view wanted) {
    return std::ranges::any_of(given_, [&](const auto& flag) { return flag->name == wanted; });
  };
  if (is_given(name) && is_given(other)) {
    throw InputError(fmt::format("give --{} or --{}, not both", name, other));
  }
}

void Flags::refuse_unread() const {
  for (const auto& flag : given_) {
    if (!flag->is_read) throw InputError(fmt::format("--{} would have no effect here", flag->name));
  }
}

std::vector<Flags> Flags::sections(std::string_view leader,
                                   const std::vector<std::string_view>& members) const {
  std::vector<Flags> found;
  for (const auto& flag : given_) {
    if (flag->name == leader) {
      found.emplace_back();
    } else if (std::ranges::count(members, flag->name) == 0) {
      continue;
    }
    if (found.empty())
      throw InputError(fmt::format("--{} must follow an --{}", flag->name, leader));
    found.back().given_.push_back(flag);
  }
  return found;
}

double parse_number(std::string_view text, std::string_view flag) {
  if (const std::optional<double> value = read_decimal(text)) return *value;
  throw InputError(fmt::format("--{} needs a number, not {}", flag, quote(text)));
}

}  // namespace amazons::cli
