#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/cli/program.hpp"
#include "protocol/session/options.hpp"

// The engine's options as flags. A subcommand takes only those that it obeys, and --config.
namespace amazons::cli {

FlagGroup all_engine_flags();
FlagGroup engine_flags(const std::vector<std::string_view>& names);

// Those that make a player or cap a search, and `more`.
FlagGroup search_flags(std::vector<std::string_view> more = {});

// These throw InputError. The files of --config apply in order, and then the flags. The second is
// for a server, whose controller may yet change an option that leaves a flag idle.
Settings settings_from(const Flags& flags, Settings settings = {});
Settings initial_settings_from(const Flags& flags, Settings settings = {});
Settings with_config_file(Settings settings, const std::string& path);

}  // namespace amazons::cli
