#include "tools/match/report/merge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <map>
#include <set>
#include <span>

#include "engine/support/text.hpp"
#include "tools/match/store/folder.hpp"
#include "tools/match/store/settings_file.hpp"

namespace amazons::match {
namespace {

struct Run {
  std::uint64_t seed;
  int games;

  // Of one seed the longest comes first, as the others may be parts of it.
  friend bool operator<(const Run& a, const Run& b) {
    return std::pair(a.seed, b.games) < std::pair(b.seed, a.games);
  }
  friend bool operator==(const Run&, const Run&) = default;
};

std::pair<int, int> run_and_number(const ListedGame& game) {
  return {game.digest.run, game.digest.index};
}

void take_in_settings(Settings& merged, Settings other, const std::filesystem::path& folder) {
  other.shard = merged.shard;
  other.seed = merged.seed;
  if (const auto difference = find_difference(other, merged)) {
    throw InputError(quote(folder.string()) + " is of another match: " + *difference);
  }
  if (merged.event.empty()) merged.event = other.event;
  for (std::size_t i = 0; i < merged.engines.size(); ++i) {
    note_introduction(merged.engines[i], other.engines[i].introduction);
  }
}

// Runs of one seed share their openings. A pair that an earlier run holds move for move is no new
// evidence, and goes; one that went otherwise stays. Returns how many numbers have a game.
std::int64_t drop_shared_pairs(MergedMatch& match, const std::vector<Run>& runs) {
  std::set<std::tuple<std::uint64_t, int, std::uint64_t, Color>> played;
  std::set<std::pair<std::uint64_t, int>> numbers;
  const auto is_new = [&](const ListedGame& game) {
    const GameDigest& digest = game.digest;
    numbers.emplace(runs[digest.run].seed, digest.index);
    return played.emplace(runs[digest.run].seed, digest.index, digest.fingerprint, digest.winner)
        .second;
  };
  std::vector<ListedGame> kept;
  for (std::span<ListedGame> rest = match.games; !rest.empty();) {
    const std::pair partner(rest[0].digest.run, Schedule::partner_of(rest[0].digest.index));
    const auto pair = rest.first(rest.size() > 1 && run_and_number(rest[1]) == partner ? 2 : 1);
    if (std::ranges::count_if(pair, is_new) > 0) {
      std::ranges::move(pair, std::back_inserter(kept));
    } else {
      match.games_shared += static_cast<int>(pair.size());
    }
    rest = rest.subspan(pair.size());
  }
  match.games = std::move(kept);
  return std::ssize(numbers);
}

}  // namespace

ListedGame::ListedGame(const GameResult& result, int run)
    : digest(result, run), start(result.game.start()), detail(result.detail) {
  moves.reserve(result.game.turns().size());
  for (const Turn& turn : result.game.turns()) moves.push_back(turn.move);
}

std::vector<const ListedGame*> MergedMatch::in_order() const {
  std::vector<const ListedGame*> sorted;
  sorted.reserve(games.size());
  for (const ListedGame& game : games) sorted.push_back(&game);
  std::ranges::sort(sorted, {}, [](const ListedGame* game) { return run_and_number(*game); });
  return sorted;
}

MergedMatch merge_folders(const std::vector<std::filesystem::path>& folders) {
  assert(!folders.empty());
  MergedMatch match;
  match.folders = folders;
  std::vector<Settings> all_settings;
  std::set<Run> distinct;
  for (const std::filesystem::path& folder : folders) {
    const Settings& settings = all_settings.emplace_back(read_settings(folder));
    if (all_settings.size() == 1) match.settings = settings;
    take_in_settings(match.settings, settings, folder);
    distinct.insert({settings.seed, settings.games});
  }
  const std::vector<Run> runs(distinct.begin(), distinct.end());
  match.runs = static_cast<int>(runs.size());

  for (std::size_t folder = 0; folder < folders.size(); ++folder) {
    const Settings& settings = all_settings[folder];
    const int run = std::ranges::find(runs, Run{settings.seed, settings.games}) - runs.begin();
    ResultsFile(folders[folder])
        .read_all(Schedule(settings), Plies::kSkip,
                  [&](const GameResult& result, std::uintmax_t offset) {
                    ListedGame& game = match.games.emplace_back(result, run);
                    game.folder = folder;
                    game.offset = offset;
                  });
  }

  std::int64_t numbers_played = std::ssize(match.games);
  if (folders.size() > 1) {
    std::ranges::sort(match.games, {}, run_and_number);
    const auto twin = std::ranges::adjacent_find(match.games, {}, run_and_number);
    if (twin != match.games.end()) {
      throw InputError(fmt::format("two folders hold game {} of seed {}", twin->digest.index + 1,
                                   runs[twin->digest.run].seed));
    }
    numbers_played = drop_shared_pairs(match, runs);
  }
  std::map<std::uint64_t, int> longest_by_seed;
  for (const Run& run : runs) longest_by_seed.try_emplace(run.seed, run.games);
  const auto pairings = std::ssize(Schedule(match.settings).pairings());
  for (const auto& [seed, games] : longest_by_seed) match.games_missing += games * pairings;
  match.games_missing -= numbers_played;
  return match;
}

}  // namespace amazons::match
