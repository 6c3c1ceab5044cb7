#pragma once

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

// The files of --config in order, then the flags. Throws InputError.
Settings settings_from(const Flags& flags);

}  // namespace amazons::cli
