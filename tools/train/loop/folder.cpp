#include "tools/train/loop/folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "eval/net/network_file.hpp"
#include "tools/train/games_file.hpp"
#include "tools/train/loop/report.hpp"

namespace amazons::train {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLoopFile = "loop.json";
constexpr const char* kTableFile = "rounds.tsv";
constexpr const char* kPlotFile = "elo.svg";
constexpr const char* kPlayedFolder = "games";
constexpr const char* kRoundsFolder = "rounds";
constexpr std::size_t kMostLoopMebibytes = 32;

// A name starts with its round. One that does not, or lies in a subfolder, was put there by the
// user and counts as oldest.
std::vector<fs::path> newest_games_first(const fs::path& folder) {
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".games" && !fs::is_empty(entry.path()))
      paths.push_back(entry.path());
  }
  std::ranges::sort(paths, std::greater(), [&](const fs::path& path) {
    const std::string name = path.lexically_relative(folder).string();
    int round = 0;
    if (path.parent_path() == folder)
      std::from_chars(name.data(), name.data() + name.size(), round);
    return std::pair(round, name);
  });
  return paths;
}

bool is_like(const Position& position, const Position& start) {
  return position.size() == start.size() && std::ranges::all_of(kColors, [&](Color color) {
           return position.amazons(color).count() == start.amazons(color).count();
         });
}

}  // namespace

fs::path LoopFolder::played_games(int round, const std::string& shard) const {
  return root_ / kPlayedFolder / fmt::format("{:04}-{}.games", round, shard);
}

fs::path LoopFolder::round_file(int round, const char* extension) const {
  return root_ / kRoundsFolder / fmt::format("{:04}.{}", round, extension);
}

fs::path LoopFolder::network(int round) const {
  return round == 0 ? root_ / "start.net" : round_file(round, "net");
}

Evaluator LoopFolder::evaluator(int round) const {
  if (round == 0 && !fs::exists(network(0))) return Evaluator();
  return Evaluator().with_network(load_network(network(round).string()));
}

std::optional<LoopState> LoopFolder::load() const {
  const fs::path path = root_ / kLoopFile;
  if (!fs::exists(path)) return std::nullopt;
  const std::string text = read_file(path, kMostLoopMebibytes);
  try {
    LoopState state = parse_loop_state(text);
    if (state.starts_classic == fs::exists(network(0)))
      throw InputError(state.starts_classic ? "start.net is not its own" : "start.net is missing");
    return state;
  } catch (const InputError& error) {
    throw InputError(quote(path.string()) + ": " + error.what());
  }
}

LoopState LoopFolder::begin(const LoopSettings& settings, const Network* start) const {
  const auto refuse = [](const fs::path& path) {
    if (fs::exists(fs::symlink_status(path)))
      throw InputError(quote(path.string()) + " exists, and is no loop's: choose another --out");
  };
  for (const fs::path& path :
       {best_network(), hours(), root_ / kTableFile, root_ / kPlotFile, root_ / kRoundsFolder})
    refuse(path);
  // A loop that was killed just after writing its starting network has left the same bytes.
  const std::string bytes = start != nullptr ? network_bytes(*start) : "";
  const bool is_written = start != nullptr && fs::is_regular_file(network(0)) &&
                          read_file(network(0), kMostLoopMebibytes) == bytes;
  if (!is_written) refuse(network(0));
  if (!is_written && start != nullptr) write_file(network(0), bytes);
  LoopState state{settings, start == nullptr};
  write_file(root_ / kLoopFile, format_loop_state(state));
  return state;
}

void LoopFolder::save(const LoopState& state) const {
  write_file(root_ / kLoopFile, format_loop_state(state));
  fs::create_directory(root_ / kRoundsFolder);
  const int best = state.best_round();
  if (best > 0 || !state.starts_classic)
    write_file(best_network(), read_file(network(best), kMostLoopMebibytes));
  write_file(root_ / kTableFile, rounds_table(state));
  write_file(root_ / kPlotFile, elo_svg(state));
  for (int round = 1; round < state.current_round(); ++round) {
    fs::remove(fitted_games(round));
    if (round != state.parent_round()) fs::remove(checkpoint(round));
  }
}

void LoopFolder::gather_games(const LoopState& state) const {
  const Position start = Position::start(state.settings.side());
  std::vector<std::string> pieces;  // the file from its end
  std::size_t room = state.settings.window;
  for (const fs::path& path : newest_games_first(root_ / kPlayedFolder)) {
    if (room == 0) break;
    const GamesFile file = load_games(path);
    const std::size_t taken = std::min(room, file.games.size());
    std::string piece;
    for (const TrainingGame& game : std::span(file.games).last(taken)) {
      if (!is_like(game.start, start))
        throw InputError(quote(path.string()) + " has games of another board or other armies");
      piece += training_game_bytes(game);
    }
    if (taken > 0) pieces.push_back(std::move(piece));
    room -= taken;
  }
  pieces.push_back(games_header_bytes({.side = static_cast<std::uint32_t>(state.settings.size)}));
  std::size_t left = pieces.size();
  write_file_in_pieces(fitted_games(state.current_round()),
                       [&] { return left > 0 ? std::string_view(pieces[--left]) : ""; });
}

}  // namespace amazons::train
