#include <fmt/core.h>

#include "eval/net/network_file.hpp"
#include "tools/train/cli/commands.hpp"
#include "tools/train/fit.hpp"

namespace amazons::train {

cli::FlagGroup playing_flags() {
  return {"Flags for playing games",
          {{"size", "N", "the board's side (10)"},
           {"net", "FILE", "play with this network, or `classic`, not the embedded one"},
           {"seed", "N", "the random seed (0)"}}};
}

cli::FlagGroup sample_flags() {
  return {"Flags for learning from games",
          {{"from", "GAMES", "a file of games; the flag's name can be left out"},
           {"lambda", "X",
            fmt::format("how far a target looks down the game ({})", FitSettings().lambda)}}};
}

int read_side(const cli::Flags& flags, int otherwise) {
  return flags.integer("size", otherwise, kMinStartSide, kMaxSide);
}

std::uint64_t read_seed(const cli::Flags& flags) {
  return flags.integer<std::uint64_t>("seed", 0, 0, UINT64_MAX);
}

std::uint64_t read_nodes(const cli::Flags& flags, std::uint64_t otherwise) {
  return flags.integer("nodes", otherwise, 1, 1'000'000'000);
}

Evaluator read_evaluator(const cli::Flags& flags) {
  if (!flags.has("net")) return Evaluator::with_networks();
  const std::string path = flags.text("net");
  return path == "classic" ? Evaluator() : Evaluator().with_network(load_network(path));
}

std::vector<std::filesystem::path> read_game_files(const cli::Words& words,
                                                   const cli::Flags& flags) {
  const std::vector<std::string> named = flags.all("from");
  std::vector<std::filesystem::path> paths(named.begin(), named.end());
  paths.insert(paths.end(), words.begin(), words.end());
  if (paths.empty()) throw InputError("name at least one file of games");
  return paths;
}

float read_lambda(const cli::Flags& flags) {
  return static_cast<float>(flags.number("lambda", FitSettings().lambda, 0, 1));
}

}  // namespace amazons::train
