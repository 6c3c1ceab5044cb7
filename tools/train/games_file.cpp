#include "tools/train/games_file.hpp"

#include <fmt/core.h>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons::train {
namespace {

constexpr std::size_t kMostGamesMebibytes = 1024;

// A lock needs a file to hold on to.
const std::filesystem::path& existing_file(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) append_to_file(path, "");
  if (!std::filesystem::is_regular_file(path))
    throw InputError(quote(path.string()) + " is not a plain file");
  return path;
}

// How `old` differs from `run`, which it must.
std::string run_difference(const SelfPlayRun& old, const SelfPlayRun& run) {
  if (old.scripts != run.scripts) return "other openings or records";
  if (old.side != run.side) return fmt::format("--size {}", old.side);
  if (old.seed != run.seed) return fmt::format("--seed {}", old.seed);
  if (old.nodes != run.nodes) return fmt::format("--nodes {}", old.nodes);
  if (old.network != run.network) return old.network == 0 ? "--net classic" : "another network";
  if (old.stray_percent != run.stray_percent) return fmt::format("--stray {}", old.stray_percent);
  if (old.random_plies != run.random_plies)
    return fmt::format("--random-plies {}", old.random_plies);
  return fmt::format("--shard {}/{}", old.shard, old.shards);
}

}  // namespace

GamesFile load_games(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, kMostGamesMebibytes);
  try {
    return read_games(bytes);
  } catch (const InputError& error) {
    throw InputError(quote(path.string()) + ": " + error.what());
  }
}

GamesWriter::GamesWriter(std::filesystem::path path, const SelfPlayRun& run, bool resume)
    : path_(std::move(path)),
      lock_(existing_file(path_), "another program is writing " + quote(path_.string())) {
  if (std::filesystem::is_empty(path_)) {
    append_to_file(path_, games_header_bytes(run));
  } else if (!resume) {
    throw InputError(quote(path_.string()) + " exists: use --resume to add to it");
  } else {
    const GamesFile old = load_games(path_);
    // The networks that played version 1 are no longer embedded, so any may finish such a file.
    SelfPlayRun wanted = run;
    if (old.version == 1) wanted.network = old.run.network;
    if (old.run != wanted) {
      throw InputError(quote(path_.string()) + " was made with " + run_difference(old.run, wanted));
    }
    version_ = old.version;
    games_ = old.games.size();
    std::filesystem::resize_file(path_, old.whole_bytes);
  }
  bytes_ = std::filesystem::file_size(path_);
}

void GamesWriter::append(std::span<const TrainingGame> games) {
  std::string bytes;
  for (const TrainingGame& game : games) bytes += training_game_bytes(game, version_);
  if (bytes_ + bytes.size() > kMostGamesMebibytes << 20) {
    throw InputError(fmt::format("{} is full at {} MiB: play the rest to another file",
                                 quote(path_.string()), kMostGamesMebibytes));
  }
  append_to_file(path_, bytes);
  games_ += games.size();
  bytes_ += bytes.size();
}

}  // namespace amazons::train
