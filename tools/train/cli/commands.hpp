#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <utility>
#include <vector>

#include "eval/evaluator.hpp"
#include "protocol/cli/program.hpp"
#include "tools/train/scripts.hpp"

namespace amazons::train {

cli::Subcommand loop_command();
cli::Subcommand self_play_command();
cli::Subcommand label_command();
cli::Subcommand fit_command();
cli::Subcommand export_command();
cli::Subcommand calibrate_command();
cli::Subcommand classic_command();
cli::Subcommand tune_command();

// What several commands take. Each reader throws InputError.
inline constexpr cli::WordsSpec kGameFiles{"GAMES...", 0, cli::WordsSpec::kAny};

cli::FlagGroup playing_flags();  // --size, --net and --seed
cli::FlagGroup sample_flags();   // --from and --lambda

int read_side(const cli::Flags& flags, int otherwise = kMaxSide);
std::uint64_t read_seed(const cli::Flags& flags);
std::uint64_t read_nodes(const cli::Flags& flags, std::uint64_t otherwise);
int read_threads(const cli::Flags& flags, int otherwise);
std::pair<std::uint16_t, std::uint16_t> read_shard(const cli::Flags& flags);  // K and N

// A network that --net names must serve these starts.
Evaluator read_evaluator(const cli::Flags& flags, std::span<const Script> scripts);
Evaluator read_evaluator(const cli::Flags& flags, int side);

std::vector<std::filesystem::path> read_game_files(const cli::Words& words,
                                                   const cli::Flags& flags);
float read_lambda(const cli::Flags& flags);

}  // namespace amazons::train
