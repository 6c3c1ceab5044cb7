#include "tools/match/play/progress.hpp"

#include <fmt/core.h>

#include "tools/match/report/summary.hpp"

namespace amazons::match {
namespace {

std::string game_line(const GameResult& result, const Standings& standings) {
  const ByColor<int> players = standings.schedule().players(result.index);
  const auto name = [&](Color color) { return standings.settings().engines[players[color]].name; };
  return "Game " + std::to_string(result.index + 1) + ": " + name(result.winner) + " beat " +
         name(opponent(result.winner)) + " (" + std::string(name_of(result.reason)) +
         (result.detail.empty() ? "" : ": ") + result.detail + ")";
}

}  // namespace

void Progress::start(const Standings& standings, int total_games) {
  total_games_ = total_games;
  if (standings.games() > 0) line_.print(fmt::format("Resuming after {} games", standings.games()));
  line_.show(status(standings), standings.games(), total_games_);
}

void Progress::show(const GameResult& result, const Standings& standings) {
  if (!line_.is_live()) {
    line_.print(game_line(result, standings) + "; " + status(standings));
    return;
  }
  if (is_fault(result.reason)) line_.print(game_line(result, standings));
  line_.show(status(standings), standings.games(), total_games_);
}

std::string Progress::status(const Standings& standings) const {
  std::string text = fmt::format("{}/{}", standings.games(), total_games_);
  if (standings.settings().engines.size() > 2) return text;
  text += fmt::format(", score {}-{}", standings.wins()[0][1], standings.wins()[1][0]);
  if (const Pentanomial& pairs = standings.pairing(0).pairs; count_trials(pairs) > 0) {
    text += ", Elo " + format_elo(estimate_elo(pairs), 0);
  }
  if (standings.settings().sprt) text += fmt::format(", LLR {:.2f}", standings.sprt().llr);
  return text;
}

}  // namespace amazons::match
