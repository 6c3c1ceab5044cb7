#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/support/text.hpp"
#include "tools/match/clock.hpp"

// The values on a command line. Everything here throws an InputError that names the flag.
namespace amazons::match {

inline constexpr int kLongestSeconds = 1'000'000;

// Flags that may each be given once, by their names without the dashes.
class Flags {
 public:
  // An argument that belongs to no flag has no name, and is refused.
  void add(const std::string& name, const std::vector<std::string>& values);

  bool empty() const { return values_.empty(); }
  bool has(const std::string& name) const { return values_.contains(name); }
  std::string text(const std::string& name) const { return has(name) ? values_.at(name) : ""; }

  template <typename Integer>
  Integer integer(const std::string& name, Integer otherwise, Integer lowest,
                  Integer highest) const {
    return has(name) ? parse_integer(text(name), "--" + name, lowest, highest) : otherwise;
  }

  // The flag must have been given.
  std::vector<std::string_view> parts(const std::string& name, char separator,
                                      std::size_t count) const;

  void refuse_both(const std::string& name, const std::string& other) const;

 private:
  std::map<std::string, std::string> values_;
};

double parse_number(std::string_view text, const std::string& flag);
Milliseconds parse_seconds(std::string_view text, const std::string& flag, double least);

// From the flags movetime, tc, nodes and depth, each with `prefix` before it.
TimeControl time_control_of(const Flags& flags, const std::string& prefix);

}  // namespace amazons::match
