#include "tools/match/report/history.hpp"

#include <fmt/core.h>

#include <utility>

#include "tools/match/stats/plot.hpp"

namespace amazons::match {
namespace {

constexpr std::size_t kPlotSamples = 400;

// Plotted for a match that had no test of its own.
constexpr Sprt kNominalSprt{0, 10};

std::vector<Curve> empty_elo_curves(const Settings& settings) {
  if (settings.engines.size() == 2) {
    return {{settings.engines[0].name, 0}, {"95% interval", 0, true}, {"", 0, true}};
  }
  std::vector<Curve> curves;
  for (const EngineSettings& engine : settings.engines) {
    curves.push_back({engine.name, curves.size()});
  }
  return curves;
}

// An engine's curve begins with its first game.
void extend_elo_curves(std::vector<Curve>& curves, const Standings& standings) {
  const double games = standings.games();
  if (standings.settings().engines.size() > 2) {
    const std::vector<Rating> ratings = fit_ratings(standings.wins());
    for (std::size_t i = 0; i < ratings.size(); ++i) {
      if (ratings[i].has_played()) curves[i].points.push_back({games, ratings[i].elo});
    }
  } else if (count_trials(standings.pairing(0).pairs) > 0) {
    const EloEstimate estimate = estimate_elo(standings.pairing(0).pairs);
    curves[0].points.push_back({games, estimate.elo});
    curves[1].points.push_back({games, estimate.lowest});
    curves[2].points.push_back({games, estimate.highest});
  }
}

std::string llr_section(const Settings& settings, const Curve& llr, double games) {
  const Sprt sprt = settings.sprt.value_or(kNominalSprt);
  std::vector<Curve> curves{llr};
  for (const double bound : {sprt.lower_bound(), sprt.upper_bound()}) {
    curves.push_back({bound < 0 ? "bounds" : "", 1, true, {{0, bound}, {games, bound}}});
  }
  return fmt::format("<h2>LLR of {:.2f} against {:.2f} Elo over the games</h2>{}{}", sprt.elo1,
                     sprt.elo0,
                     settings.sprt ? "" : "<p>For illustration: the match ran without --sprt.</p>",
                     plot_html(curves, games));
}

}  // namespace

std::string history_html(const MergedMatch& match) {
  if (match.games.empty()) return "";
  // Without its test, or the standings would work out the LLR after every pair.
  Settings untested = match.settings;
  const Sprt sprt = std::exchange(untested.sprt, std::nullopt).value_or(kNominalSprt);
  Standings standings(untested);
  std::vector<Curve> elo = empty_elo_curves(untested);
  Curve llr{"LLR", 0, false, {{0, 0}}};
  const std::size_t stride = match.games.size() / kPlotSamples + 1;
  for (const ListedGame& game : match.games) {
    standings.add(game.digest);
    if ((match.games.size() - standings.games()) % stride != 0) continue;
    extend_elo_curves(elo, standings);
    llr.points.push_back({1.0 * standings.games(), sprt.llr(standings.pairing(0).pairs)});
  }
  std::string html = "<h2>Elo over the games</h2>" + plot_html(elo, standings.games());
  if (untested.engines.size() > 2) return html;
  return html + llr_section(match.settings, llr, standings.games());
}

}  // namespace amazons::match
