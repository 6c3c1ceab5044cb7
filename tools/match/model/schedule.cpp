#include "tools/match/model/schedule.hpp"

#include "tools/match/model/openings.hpp"

namespace amazons::match {

Schedule::Schedule(const Settings& settings) : settings_(settings) {
  const int engines = static_cast<int>(settings.engines.size());
  for (int first = 0; first < (settings.gauntlet ? 1 : engines); ++first) {
    for (int second = first + 1; second < engines; ++second) pairings_.push_back({first, second});
  }
  Random random(settings.seed);
  for (std::size_t i = 0; i < settings.openings.size(); ++i) {
    opening_order_.push_back(i);
    std::swap(opening_order_[i], opening_order_[random.below(i + 1)]);
  }
}

bool Schedule::contains(int game) const {
  return game >= 0 && round_of(game) * 2 + game % 2 < settings_.games &&
         game / 2 % settings_.shard.count == settings_.shard.number - 1;
}

int Schedule::size() const {
  int games = 0;
  for (int game = 0; game < end(); ++game) games += contains(game) ? 1 : 0;
  return games;
}

ByColor<int> Schedule::players(int game) const {
  const auto [first, second] = pairings_[pairing_of(game)];
  return game % 2 == 0 ? ByColor<int>{first, second} : ByColor<int>{second, first};
}

Game Schedule::opening(int game) const {
  const int round = round_of(game);
  if (!opening_order_.empty()) {
    return settings_.openings[opening_order_[round % opening_order_.size()]];
  }
  int plies = settings_.opening_plies;
  for (const Color color : kColors) {
    if (engine(game, color).protocol == Protocol::kSau) plies = 0;
  }
  return balanced_opening(settings_.size, plies, Random(settings_.seed, round));
}

}  // namespace amazons::match
