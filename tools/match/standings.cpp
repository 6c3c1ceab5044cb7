#include "tools/match/standings.hpp"

#include <algorithm>

namespace amazons::match {

Outcome::Outcome(const GameResult& result, std::uint64_t match_seed)
    : seed(match_seed),
      index(result.index),
      winner(result.winner),
      reason(result.reason),
      margin(result.margin),
      time_used(result.time_used),
      fingerprint(result.game.position().hash()) {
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

void Standings::add(const Outcome& outcome) {
  const ByColor<int> players = schedule_.players(outcome.index);
  const int loser = players[opponent(outcome.winner)];
  ++wins_[players[outcome.winner]][loser];
  ++engines_[loser].losses[static_cast<std::size_t>(outcome.reason)];
  if (outcome.winner == Color::kWhite) ++white_wins_;
  for (const Color color : kColors) {
    engines_[players[color]].time_used += outcome.time_used[color];
    engines_[players[color]].moves += outcome.moves[color];
  }
  fingerprints_.push_back(scramble(scramble(outcome.fingerprint + players.white) + players.black));
  add_to_pairing(outcome);
}

void Standings::add_to_pairing(const Outcome& outcome) {
  PairingTally& tally = pairings_[schedule_.pairing_of(outcome.index)];
  const bool first_won = (outcome.winner == Color::kWhite) == (outcome.index % 2 == 0);
  if (outcome.margin) {
    tally.margin_sum += first_won ? *outcome.margin : -*outcome.margin;
    ++tally.margins;
  }

  const auto [half, is_new] = half_pairs_.try_emplace({outcome.seed, outcome.index / 2}, first_won);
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
