#include "tools/match/report/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

constexpr std::array kForfeitReasons{Reason::kResign, Reason::kTime, Reason::kIllegal,
                                     Reason::kCrash};

std::string percent(double part, double whole) {
  return whole > 0 ? format_fixed(100 * part / whole, 1) + '%' : "-";
}

std::string score_between(const Standings& standings, int engine, int other) {
  return std::to_string(standings.wins()[engine][other]) + '-' +
         std::to_string(standings.wins()[other][engine]);
}

std::string mean_margin(const PairingTally& tally) {
  return tally.margins > 0 ? format_fixed(tally.margin_sum / tally.margins, 2) : "-";
}

Table engine_table(const Standings& standings, const std::vector<int>& order) {
  Table table{{"Engine", "Games", "Won", "Lost", "Score", "ms/move"}};
  for (const Reason reason : kForfeitReasons) table[0].emplace_back(name_of(reason));
  for (const int engine : order) {
    const EngineTally& tally = standings.engine(engine);
    const std::vector<int>& wins = standings.wins()[engine];
    const int won = std::accumulate(wins.begin(), wins.end(), 0);
    const int lost = std::accumulate(tally.losses.begin(), tally.losses.end(), 0);
    const double milliseconds = static_cast<double>(tally.time_used.count()) / 1000;
    table.push_back({standings.settings().engines[engine].name, std::to_string(won + lost),
                     std::to_string(won), std::to_string(lost), percent(won, won + lost),
                     tally.moves > 0 ? format_fixed(milliseconds / tally.moves, 1) : "-"});
    for (const Reason reason : kForfeitReasons) {
      table.back().push_back(std::to_string(tally.losses[static_cast<std::size_t>(reason)]));
    }
  }
  return table;
}

Table cross_table(const Standings& standings, const std::vector<Rating>& ratings,
                  const std::vector<int>& order) {
  Table table{{"Ratings and cross table", "Elo", "+/-"}};
  for (const int engine : order) {
    const std::string place = std::to_string(table.size());
    table[0].push_back(place);
    table.push_back({place + ". " + standings.settings().engines[engine].name,
                     format_fixed(ratings[engine].elo, 0), format_fixed(ratings[engine].error, 0)});
    for (const int other : order) {
      const std::string score = score_between(standings, engine, other);
      table.back().push_back(score == "0-0" ? "-" : score);
    }
  }
  return table;
}

Table pairing_table(const Standings& standings) {
  Table table{{"Pairing", "Score", "Elo", "LOS", "Margin"}};
  const std::vector<EngineSettings>& engines = standings.settings().engines;
  int index = 0;
  for (const auto [first, second] : standings.schedule().pairings()) {
    const PairingTally& tally = standings.pairing(index++);
    if (count_trials(tally.pairs) == 0) continue;
    const EloEstimate estimate = estimate_elo(tally.pairs);
    table.push_back({engines[first].name + " vs " + engines[second].name,
                     score_between(standings, first, second), format_elo(estimate, 0),
                     percent(estimate.superiority, 1), mean_margin(tally)});
  }
  return table;
}

std::vector<std::string> head_to_head_lines(const Standings& standings) {
  const PairingTally& tally = standings.pairing(0);
  std::vector<std::string> lines;
  if (count_trials(tally.pairs) > 0) lines = describe(estimate_elo(tally.pairs));
  lines.push_back("Pairs " + std::to_string(tally.pairs[4]) + " won, " +
                  std::to_string(tally.pairs[2]) + " split, " + std::to_string(tally.pairs[0]) +
                  " lost");
  if (tally.margins > 0) {
    lines.push_back("Mean margin " + mean_margin(tally) + " squares, in the " +
                    std::to_string(tally.margins) + " games where it is known");
  }
  if (const std::optional<Sprt>& sprt = standings.settings().sprt) {
    const SprtState& state = standings.sprt();
    lines.push_back("LLR " + format_fixed(state.llr, 2));
    lines.push_back(describe(*sprt, state.accepted));
    if (state.accepted != Hypothesis::kUndecided) {
      lines.back() += " after " + std::to_string(state.games_when_accepted) + " games";
    }
  }
  return lines;
}

std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; });
}

std::string table_text(const Table& table) {
  std::vector<std::size_t> widths(table[0].size());
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], characters_in(row[i]));
    }
  }
  std::string text;
  for (const auto& row : table) {
    text.append(row[0]).append(widths[0] - characters_in(row[0]), ' ');
    for (std::size_t i = 1; i < row.size(); ++i) {
      text.append(widths[i] + 2 - characters_in(row[i]), ' ').append(row[i]);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

Summary summarize(const Standings& standings) {
  const std::vector<EngineSettings>& engines = standings.settings().engines;
  std::vector<int> order(engines.size());
  std::iota(order.begin(), order.end(), 0);

  Summary summary;
  if (engines.size() == 2) {
    summary.title =
        engines[0].name + " vs " + engines[1].name + ": " + score_between(standings, 0, 1);
    summary.tables = {engine_table(standings, order)};
    summary.lines = head_to_head_lines(standings);
  } else {
    const std::vector<Rating> ratings = fit_ratings(standings.wins());
    std::ranges::stable_sort(order, {}, [&](int engine) { return -ratings[engine].elo; });
    summary.title = (standings.settings().gauntlet ? "Gauntlet of " : "Round robin of ") +
                    std::to_string(engines.size()) + " engines";
    summary.tables = {cross_table(standings, ratings, order), engine_table(standings, order),
                      pairing_table(standings)};
  }
  summary.lines.push_back("White won " + std::to_string(standings.white_wins()) + " of " +
                          std::to_string(standings.games()) + " games");
  if (const int repeats = standings.count_repeats(); repeats > 0) {
    summary.lines.push_back("Warning: " + std::to_string(repeats) +
                            " of the games repeat another move for move, so the intervals are "
                            "too narrow");
  }
  return summary;
}

std::string to_text(const Summary& summary) {
  std::string text = summary.title + "\n\n";
  for (const Table& table : summary.tables) text.append(table_text(table)).append("\n");
  for (const std::string& line : summary.lines) text.append(line).append("\n");
  return text;
}

std::string format_elo(const EloEstimate& estimate, int decimals) {
  const std::string elo = format_fixed(estimate.elo, decimals);
  if (std::isfinite(estimate.error())) {
    return elo + " +/- " + format_fixed(estimate.error(), decimals);
  }
  return elo + " (" + format_fixed(estimate.lowest, decimals) + " to " +
         format_fixed(estimate.highest, decimals) + ")";
}

std::vector<std::string> describe(const EloEstimate& estimate) {
  std::vector<std::string> lines{"Elo " + format_elo(estimate, 2)};
  if (std::isfinite(estimate.error())) {
    lines[0] += " (95%: " + format_fixed(estimate.lowest, 2) + " to " +
                format_fixed(estimate.highest, 2) + ")";
  }
  if (!std::isnan(estimate.normalized)) {
    lines.push_back("nElo " + format_fixed(estimate.normalized, 2));
  }
  lines.push_back("LOS " + format_fixed(100 * estimate.superiority, 2) + '%');
  return lines;
}

std::string describe(const Sprt& sprt, Hypothesis accepted) {
  constexpr std::array<const char*, 3> kVerdicts{"undecided", "H0 accepted", "H1 accepted"};
  return "SPRT of " + format_fixed(sprt.elo0, 2) + " against " + format_fixed(sprt.elo1, 2) + ' ' +
         std::string(kEloModelNames[static_cast<std::size_t>(sprt.model)]) + " Elo, stopping at " +
         format_fixed(sprt.lower_bound(), 2) + " or " + format_fixed(sprt.upper_bound(), 2) + ": " +
         kVerdicts[static_cast<std::size_t>(accepted)];
}

}  // namespace amazons::match
