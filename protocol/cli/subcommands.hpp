#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/session/options.hpp"

namespace amazons {

struct Flag {
  std::string_view name;
  std::string_view value_name;  // empty for a switch
  std::string help;
};

// The flags that were given, each with its values in order.
class FlagValues {
 public:
  void add(const std::string& name, const std::string& value) { values_[name].push_back(value); }

  std::vector<std::string> all(std::string_view name) const {
    const auto found = values_.find(name);
    return found != values_.end() ? found->second : std::vector<std::string>();
  }

  std::optional<std::string> last(std::string_view name) const {
    const std::vector<std::string> values = all(name);
    return values.empty() ? std::nullopt : std::optional(values.back());
  }

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

// A subcommand's work, on the standard streams.
using Job = std::function<void()>;

struct Subcommand {
  std::string_view name;
  bool takes_file = false;
  std::string_view help;
  std::vector<Flag> flags;  // beyond the engine's

  // Judges the flags before any work starts. Throws InputError.
  Job (*plan)(const std::string& file, const FlagValues& flags, const Settings& settings);
};

const std::vector<Subcommand>& all_subcommands();

}  // namespace amazons
