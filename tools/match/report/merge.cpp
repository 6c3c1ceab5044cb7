#include "tools/match/report/merge.hpp"

#include <algorithm>
#include <map>

#include "engine/support/text.hpp"
#include "tools/match/store/folder.hpp"
#include "tools/match/store/formats.hpp"

namespace amazons::match {

MergedMatch merge_folders(const std::vector<std::filesystem::path>& folders) {
  MergedMatch match;
  match.settings = read_settings(folders[0]);
  std::map<std::uint64_t, int> games_by_seed;
  for (const std::filesystem::path& folder : folders) {
    const Settings settings = read_settings(folder);
    Settings comparable = settings;
    comparable.shard = match.settings.shard;
    comparable.seed = match.settings.seed;
    comparable.games = match.settings.games;
    if (const auto difference = find_difference(comparable, match.settings)) {
      throw InputError(quote(folder.string()) + " is of another match: " + *difference);
    }
    games_by_seed[settings.seed] = std::max(games_by_seed[settings.seed], settings.games);
    read_results(folder, settings, [&](const GameResult& result) {
      match.digests.emplace_back(result, settings.seed);
    });
  }

  if (folders.size() > 1) {
    const auto identity = [](const GameDigest& game) { return std::pair(game.seed, game.index); };
    std::ranges::sort(match.digests, {}, identity);
    const auto twin = std::ranges::adjacent_find(match.digests, {}, identity);
    if (twin != match.digests.end()) {
      throw InputError("two folders hold game " + std::to_string(twin->index + 1) + " of seed " +
                       std::to_string(twin->seed));
    }
  }
  const auto pairings = std::ssize(Schedule(match.settings).pairings());
  for (const auto& [seed, games] : games_by_seed) match.games_missing += games * pairings;
  match.games_missing -= std::ssize(match.digests);
  return match;
}

}  // namespace amazons::match
