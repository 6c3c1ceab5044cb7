#include "tools/match/report/standings.hpp"

#include <algorithm>

namespace amazons::match {

GameDigest::GameDigest(const GameResult& result, int run_number)
    : run(run_number),
      index(result.index),
      winner(result.winner),
      reason(result.reason),
      margin(result.margin),
      time_used(result.time_used),
      fingerprint(result.game.position().hash()),
      day(day_of(result)) {
  const std::vector<Turn>& turns = result.game.turns();
  for (std::size_t ply = result.opening_plies; ply < turns.size(); ++ply) {
    ++moves[turns[ply].color];
    fingerprint = scramble(fingerprint) ^ result.game.position_before(ply).hash();
  }
  // The time used includes the turn on which the game was forfeited.
  if (is_fault(reason) || reason == Reason::kResign) ++moves[opponent(winner)];
}

Standings::Standings(const Settings& settings)
    : settings_(settings),
      schedule_(settings),
      wins_(settings.engines.size(), std::vector<int>(settings.engines.size())),
      engines_(settings.engines.size()),
      pairings_(schedule_.pairings().size()) {}

void Standings::add(const GameDigest& digest) {
  const ByColor<int> players = schedule_.players(digest.index);
  const int loser = players[opponent(digest.winner)];
  ++wins_[players[digest.winner]][loser];
  ++engines_[loser].losses[static_cast<std::size_t>(digest.reason)];
  if (digest.winner == Color::kWhite) ++white_wins_;
  for (const Color color : kColors) {
    engines_[players[color]].time_used += digest.time_used[color];
    engines_[players[color]].moves += digest.moves[color];
  }
  fingerprints_.push_back(scramble(scramble(digest.fingerprint + players.white) + players.black));
  add_to_pairing(digest);
  if (digest.day.empty()) return;
  if (first_day_.empty() || digest.day < first_day_) first_day_ = digest.day;
  if (digest.day > last_day_) last_day_ = digest.day;
}

void Standings::add_to_pairing(const GameDigest& digest) {
  PairingTally& tally = pairings_[schedule_.pairing_of(digest.index)];
  const bool first_won = (digest.winner == Color::kWhite) == (digest.index % 2 == 0);
  if (digest.margin) {
    tally.margin_sum += first_won ? *digest.margin : -*digest.margin;
    ++tally.margins;
  }

  const auto [half, is_new] = half_pairs_.try_emplace({digest.run, digest.index / 2}, first_won);
  if (is_new) return;
  ++tally.pairs[(first_won ? 2 : 0) + (half->second ? 2 : 0)];
  half_pairs_.erase(half);

  if (!settings_.sprt) return;
  sprt_.llr = settings_.sprt->llr(tally.pairs);
  if (sprt_.accepted == Hypothesis::kUndecided) {
    sprt_.accepted = settings_.sprt->accepted_at(sprt_.llr);
    sprt_.games_when_accepted = games();
  }
}

int Standings::count_repeats() const {
  std::vector<std::uint64_t> sorted = fingerprints_;
  std::ranges::sort(sorted);
  return static_cast<int>(sorted.end() - std::unique(sorted.begin(), sorted.end()));
}

}  // namespace amazons::match
