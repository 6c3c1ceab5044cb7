#include "tools/match/flags.hpp"

#include <cmath>

namespace amazons::match {

void Flags::add(const std::string& name, const std::vector<std::string>& values) {
  const std::string value = values.empty() ? "" : values[0];
  if (name.empty()) throw InputError("unexpected argument " + quote(value));
  if (!values_.emplace(name, value).second) throw InputError("--" + name + " is given twice");
}

std::vector<std::string_view> Flags::parts(const std::string& name, char separator,
                                           std::size_t count) const {
  std::vector<std::string_view> found = split(values_.at(name), separator);
  if (found.size() == count) return found;
  throw InputError("--" + name + " needs " + std::to_string(count) + " numbers separated by '" +
                   separator + "', not " + quote(text(name)));
}

void Flags::refuse_both(const std::string& name, const std::string& other) const {
  if (has(name) && has(other)) throw InputError("give --" + name + " or --" + other + ", not both");
}

double parse_number(std::string_view text, const std::string& flag) {
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc() && stop == end && std::isfinite(value)) return value;
  throw InputError("--" + flag + " needs a number, not " + quote(text));
}

Milliseconds parse_seconds(std::string_view text, const std::string& flag, double least) {
  const double seconds = parse_number(text, flag);
  if (seconds < least || seconds > kLongestSeconds) {
    throw InputError("--" + flag + " needs from " + format_fixed(least, 3) + " to " +
                     std::to_string(kLongestSeconds) + " seconds, not " + quote(text));
  }
  return Milliseconds(std::llround(seconds * 1000));
}

TimeControl time_control_of(const Flags& flags, const std::string& prefix) {
  TimeControl time;
  time.movetime = Milliseconds(flags.integer(prefix + "movetime", 0, 1, kLongestSeconds * 1000));
  time.nodes = flags.integer<std::int64_t>(prefix + "nodes", 0, 1, 1'000'000'000'000);
  time.depth = flags.integer(prefix + "depth", 0, 1, 100);
  const std::string tc = prefix + "tc";
  if (!flags.has(tc)) return time;
  flags.refuse_both(prefix + "movetime", tc);
  const std::string text = flags.text(tc);
  const std::size_t plus = text.find('+');
  time.base = parse_seconds(text.substr(0, plus), tc, 0.001);
  if (plus != std::string::npos) time.increment = parse_seconds(text.substr(plus + 1), tc, 0);
  return time;
}

}  // namespace amazons::match
