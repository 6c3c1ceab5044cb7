#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/cli/program.hpp"
#include "tools/match/model/settings.hpp"

// The flags that several subcommands take. The readers throw InputError.
namespace amazons::match {

cli::FlagGroup engine_flag_group();
cli::FlagGroup limit_flag_group();
cli::FlagGroup sprt_flag_group();

// Reads the first two groups into new settings.
Settings read_engines_and_limits(const cli::Flags& flags);

// A complaint for each flag that was given and changes nothing. They are only warnings, so that one
// script can serve matches that need a flag and those that do not.
std::vector<std::string> idle_flags(const cli::Flags& flags, const Settings& settings);

std::optional<Sprt> read_sprt(const cli::Flags& flags);

}  // namespace amazons::match
