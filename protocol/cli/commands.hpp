#pragma once

#include <filesystem>

#include "protocol/cli/program.hpp"

// The subcommands of `amazons`, each in a file of its name.
namespace amazons::cli {

Subcommand serve_command(const std::filesystem::path& program);
Subcommand bench_command();
Subcommand play_command();
Subcommand analyze_command();
Subcommand convert_command();
Subcommand solve_command();
std::vector<Subcommand> puzzle_commands();

// KataGo's GUIs start their engine as "katago gtp -config FILE -model FILE".
std::vector<std::string> translate_katago_arguments(std::vector<std::string> arguments);

}  // namespace amazons::cli
