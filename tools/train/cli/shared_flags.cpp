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

int read_threads(const cli::Flags& flags, int otherwise) {
  return flags.integer("threads", otherwise, 1, 1024);
}

std::pair<std::uint16_t, std::uint16_t> read_shard(const cli::Flags& flags) {
  if (!flags.has("shard")) return {1, 1};
  const std::vector<std::string> parts = flags.parts("shard", '/', 2);
  const auto shards = parse_integer<std::uint16_t>(parts[1], "the N of --shard", 1, UINT16_MAX);
  return {parse_integer<std::uint16_t>(parts[0], "the K of --shard", 1, shards), shards};
}

Evaluator read_evaluator(const cli::Flags& flags, std::span<const Script> scripts) {
  if (!flags.has("net")) return Evaluator::with_networks();
  const std::string path = flags.text("net");
  if (path == "classic") return Evaluator();
  Evaluator evaluator = Evaluator().with_network(load_network(path));
  for (const Script& script : scripts) {
    const Position& start = script.start;
    if (evaluator.network_for(start) != nullptr) continue;
    throw InputError(fmt::format("{} is not a network for {}x{} with {} amazons against {}",
                                 quote(path), start.size().width, start.size().height,
                                 start.amazons(Color::kWhite).count(),
                                 start.amazons(Color::kBlack).count()));
  }
  return evaluator;
}

Evaluator read_evaluator(const cli::Flags& flags, int side) {
  return read_evaluator(flags, std::vector<Script>{{Position::start(side)}});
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
