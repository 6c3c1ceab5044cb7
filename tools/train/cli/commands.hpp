#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "eval/evaluator.hpp"
#include "protocol/cli/program.hpp"

namespace amazons::train {

cli::Subcommand self_play_command();
cli::Subcommand fit_command();
cli::Subcommand classic_command();
cli::Subcommand tune_command();

// What several commands take. Each reader throws InputError.
inline constexpr cli::WordsSpec kGameFiles{"GAMES...", 0, cli::WordsSpec::kAny};

cli::FlagGroup playing_flags();  // --size, --net and --seed
cli::FlagGroup sample_flags();   // --from and --lambda

int read_side(const cli::Flags& flags, int otherwise = kMaxSide);
std::uint64_t read_seed(const cli::Flags& flags);
std::uint64_t read_nodes(const cli::Flags& flags, std::uint64_t otherwise);
Evaluator read_evaluator(const cli::Flags& flags);

std::vector<std::filesystem::path> read_game_files(const cli::Words& words,
                                                   const cli::Flags& flags);
float read_lambda(const cli::Flags& flags);

}  // namespace amazons::train
