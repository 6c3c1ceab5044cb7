#pragma once

#include "protocol/cli/program.hpp"

namespace amazons::match {

cli::Subcommand play_subcommand();
cli::Subcommand check_subcommand();
cli::Subcommand openings_subcommand();
cli::Subcommand report_subcommand();
cli::Subcommand stats_subcommand();

}  // namespace amazons::match
