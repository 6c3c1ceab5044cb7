#include "protocol/cli/engine_flags.hpp"

#include <algorithm>

#include "engine/records/encoding.hpp"

namespace amazons::cli {

FlagGroup all_engine_flags() {
  FlagGroup group{"Flags of the engine", {}};
  for (const Option& option : all_options()) {
    std::string help(option.help);
    if (!option.choices.empty()) help += ": " + join(option.choices, ", ");
    const std::string value = option.get(Settings());
    if (!value.empty() && option.type != Option::Type::kSwitch) help += " (default " + value + ")";
    group.flags.push_back({option.name, option.value_name, help});
  }
  group.flags.push_back({"config", "FILE", "read NAME = VALUE lines, which flags override"});
  return group;
}

FlagGroup engine_flags(const std::vector<std::string_view>& names) {
  FlagGroup group = all_engine_flags();
  std::erase_if(group.flags, [&](const FlagSpec& flag) {
    return flag.name != "config" && std::ranges::count(names, flag.name) == 0;
  });
  return group;
}

FlagGroup search_flags(std::vector<std::string_view> more) {
  more.insert(more.end(), {"player", "eval", "net", "movetime", "depth", "nodes", "threads", "hash",
                           "seed", "simd", "tune"});
  return engine_flags(more);
}

Settings with_config_file(Settings settings, const std::string& path) {
  return with_settings_text(std::move(settings), read_text_file(path, kMaxSettingsMebibytes), path);
}

Settings initial_settings_from(const Flags& flags, Settings settings) {
  for (const std::string& path : flags.all("config")) {
    settings = with_config_file(std::move(settings), path);
  }
  for (const Option& option : all_options()) {
    for (const std::string& value : flags.all(option.name)) option.set(settings, value);
  }
  return settings;
}

Settings settings_from(const Flags& flags, Settings settings) {
  settings = initial_settings_from(flags, std::move(settings));
  if (settings.eval == EvalKind::kClassic && flags.has("net")) {
    throw InputError("--net has no effect with --eval classic");
  }
  return settings;
}

}  // namespace amazons::cli
