#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/support/text.hpp"

namespace amazons::cli {

// The flags on a command line, by their names without the dashes. Of a repeated flag the last value
// counts, unless all() asks for each. Whatever throws names the flag in an InputError.
//
// Asking for a flag in any way marks it as read. One that stays unread is refused, so that none is
// ever accepted and ignored.
class Flags {
 public:
  void add(std::string name, std::string value);

  std::size_t size() const { return given_.size(); }
  bool has(std::string_view name) const { return !all(name).empty(); }
  std::vector<std::string> all(std::string_view name) const;  // a switch has the value "true"
  std::optional<std::string> last(std::string_view name) const;
  std::string text(std::string_view name) const { return last(name).value_or(""); }
  std::string required(std::string_view name) const;

  template <std::integral Integer>
  Integer integer(std::string_view name, Integer otherwise, std::type_identity_t<Integer> lowest,
                  std::type_identity_t<Integer> highest) const {
    for (const std::string& value : all(name)) {
      otherwise = parse_integer(value, "--" + std::string(name), lowest, highest);
    }
    return otherwise;
  }

  double number(std::string_view name, double otherwise, double lowest, double highest) const;

  // The value of a required flag such as --shard K/N, cut at the separator.
  std::vector<std::string> parts(std::string_view name, char separator, std::size_t count) const;

  void refuse_both(std::string_view name, std::string_view other) const;
  void refuse_unread() const;

  // For each `leader`, as --engine in a match: that flag and the `members` that follow it.
  std::vector<Flags> sections(std::string_view leader,
                              const std::vector<std::string_view>& members) const;

 private:
  struct Given {
    std::string name;
    std::string value;
    bool is_read = false;
  };

  std::vector<std::shared_ptr<Given>> given_;  // shared with the sections
};

// A finite decimal number in the value of --`flag`. Throws InputError.
double parse_number(std::string_view text, std::string_view flag);

}  // namespace amazons::cli
