#include "tools/train/games_file.hpp"

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons::train {
namespace {

constexpr int kMostGamesMegabytes = 1024;

}  // namespace

GamesFile load_games(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, kMostGamesMegabytes);
  try {
    return read_games(bytes);
  } catch (const InputError& error) {
    throw InputError(quote(path.string()) + ": " + error.what());
  }
}

GamesWriter::GamesWriter(std::filesystem::path path, const SelfPlayRun& run, bool resume)
    : path_(std::move(path)) {
  if (!std::filesystem::exists(path_)) {
    write_file(path_, games_header_bytes(run));
  } else if (!resume) {
    throw InputError(quote(path_.string()) + " exists: use --resume to add to it");
  } else {
    const GamesFile old = load_games(path_);
    if (old.run != run) {
      throw InputError(quote(path_.string()) +
                       " was made with another size, seed, node count, shard or network");
    }
    games_ = old.games.size();
    std::filesystem::resize_file(path_, old.whole_bytes);
  }
}

void GamesWriter::append(const TrainingGame& game) {
  append_to_file(path_, training_game_bytes(game));
  ++games_;
}

}  // namespace amazons::train
