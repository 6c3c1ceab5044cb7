#include "tools/match/report/html.hpp"

#include <cmath>

#include "engine/support/text.hpp"
#include "tools/match/report/summary.hpp"
#include "tools/match/stats/plot.hpp"

namespace amazons::match {
namespace {

constexpr std::size_t kPlotSamples = 400;

// Plotted for a match that had no test of its own.
constexpr Sprt kNominalSprt{0, 10};

constexpr std::string_view kPageHead = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 15px/1.5 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em;
       color: #222; background: #fff }
h1 { font-size: 1.4em } h2 { font-size: 1.1em; margin: 2em 0 0 }
table { border-collapse: collapse; margin: 1.5em 0; font-variant-numeric: tabular-nums }
th, td { padding: .25em .7em; text-align: right; border-bottom: 1px solid #ddd }
th:first-child, td:first-child { text-align: left }
p { margin: .2em 0 } svg { width: 100%; font-size: 12px }
</style>
)";

std::string element(const std::string& tag, std::string_view text) {
  return '<' + tag + '>' + escape_html(text) + "</" + tag + '>';
}

std::string table_html(const Table& table) {
  std::string html = "<table>\n";
  for (const auto& row : table) {
    html += "<tr>";
    for (const std::string& cell : row) html += element(&row == table.data() ? "th" : "td", cell);
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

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

// A value for each of empty_elo_curves(), or none yet.
std::vector<double> elo_values(const Standings& standings) {
  std::vector<double> values;
  if (standings.settings().engines.size() > 2) {
    for (const Rating& rating : fit_ratings(standings.wins())) values.push_back(rating.elo);
  } else if (count_trials(standings.pairing(0).pairs) > 0) {
    const EloEstimate estimate = estimate_elo(standings.pairing(0).pairs);
    values = {estimate.elo, estimate.lowest, estimate.highest};
  }
  return values;
}

std::string llr_section(const Settings& settings, const Curve& llr, double games) {
  const Sprt sprt = settings.sprt.value_or(kNominalSprt);
  std::vector<Curve> curves{llr};
  for (const double bound : {sprt.lower_bound(), sprt.upper_bound()}) {
    curves.push_back({bound < 0 ? "bounds" : "", 1, true, {{0, bound}, {games, bound}}});
  }
  return element("h2", "LLR of " + format_fixed(sprt.elo1, 2) + " against " +
                           format_fixed(sprt.elo0, 2) + " Elo over the games") +
         (settings.sprt ? "" : element("p", "For illustration: the match ran without --sprt.")) +
         plot_html(curves, games);
}

}  // namespace

std::string html_report(const Settings& settings, std::span<const GameDigest> digests) {
  Standings standings(settings);
  std::vector<Curve> elo = empty_elo_curves(settings);
  Curve llr{"LLR", 0, false, {{0, 0}}};
  const std::size_t stride = digests.size() / kPlotSamples + 1;
  for (const GameDigest& digest : digests) {
    standings.add(digest);
    if ((digests.size() - standings.games()) % stride != 0) continue;
    const double games = standings.games();
    const std::vector<double> values = elo_values(standings);
    for (std::size_t i = 0; i < values.size(); ++i) elo[i].points.push_back({games, values[i]});
    llr.points.push_back(
        {games, settings.sprt.value_or(kNominalSprt).llr(standings.pairing(0).pairs)});
  }

  const Summary summary = summarize(standings);
  std::string html(kPageHead);
  html += element("title", summary.title) + '\n' + element("h1", summary.title) + '\n';
  for (const Table& table : summary.tables) html += table_html(table);
  for (const std::string& line : summary.lines) html += element("p", line) + '\n';
  html += element("h2", "Elo over the games") + plot_html(elo, standings.games());
  if (settings.engines.size() == 2) html += llr_section(settings, llr, standings.games());
  return html + "</html>\n";
}

}  // namespace amazons::match
