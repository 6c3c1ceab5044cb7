#pragma once

#include <optional>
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

std::optional<Sprt> read_sprt(const cli::Flags& flags);

}  // namespace amazons::match
