#include "tools/train/loop/report.hpp"

#include <fmt/core.h>

#include <cassert>

#include "tools/match/stats/plot.hpp"

namespace amazons::train {
namespace {

// Amazons has no draws.
std::int64_t games_won(const match::Pentanomial& pairs) { return pairs[2] + 2 * pairs[4]; }
std::int64_t games_lost(const match::Pentanomial& pairs) { return pairs[2] + 2 * pairs[0]; }

// Of the best network at the end of each round.
std::vector<match::EloEstimate> best_ratings(const LoopState& state) {
  std::vector<match::EloEstimate> ratings;
  match::EloEstimate best{};
  for (const Round& round : state.rounds) {
    if (round.rating) best = match::estimate_elo(*round.rating);
    ratings.push_back(best);
  }
  return ratings;
}

}  // namespace

std::string rounds_table(const LoopState& state) {
  std::string table = "round\thours\tgames\twon\tlost\tpromoted\telo\tlowest\thighest\n";
  const std::vector<match::EloEstimate> ratings = best_ratings(state);
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    const Round& round = state.rounds[i];
    table += fmt::format("{}\t{:.3f}\t{}\t{}\t{}\t{}\t{:.0f}\t{:.0f}\t{:.0f}\n", i + 1, round.hours,
                         round.games, games_won(round.gate), games_lost(round.gate),
                         round.rating ? "yes" : "no", ratings[i].elo, ratings[i].lowest,
                         ratings[i].highest);
  }
  return table;
}

std::string elo_svg(const LoopState& state) {
  const std::vector<match::EloEstimate> ratings = best_ratings(state);
  std::vector<match::Curve> curves;
  for (const auto value :
       {&match::EloEstimate::elo, &match::EloEstimate::lowest, &match::EloEstimate::highest}) {
    match::Curve curve{"", 0, value != &match::EloEstimate::elo, {{0, 0}}};
    for (std::size_t i = 0; i < ratings.size(); ++i)
      curve.points.push_back({state.rounds[i].hours, ratings[i].*value});
    curves.push_back(std::move(curve));
  }
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 800 360' font-family='sans-serif'>\n"
      "<rect width='800' height='360' fill='white'/>\n"
      "<text x='65' y='22'>Elo over the starting network, with its 95% interval</text>\n"
      "{}<text x='415' y='348' text-anchor='middle'>processor hours</text>\n</svg>\n",
      match::plot_svg(curves, state.rounds.empty() ? 0 : state.rounds.back().hours));
}

std::string describe_last_round(const LoopState& state) {
  assert(!state.rounds.empty());
  const Round& round = state.rounds.back();
  const std::string gate = fmt::format(
      "round {}, {:.2f} processor hours: fitted to {} games, scored {}-{}", state.rounds.size(),
      round.hours, round.games, games_won(round.gate), games_lost(round.gate));
  if (!round.rating) return gate + ", not promoted";
  const match::EloEstimate rating = match::estimate_elo(*round.rating);
  return fmt::format("{}, promoted: {:+.0f} Elo over the start ({:+.0f} to {:+.0f})", gate,
                     rating.elo, rating.lowest, rating.highest);
}

}  // namespace amazons::train
