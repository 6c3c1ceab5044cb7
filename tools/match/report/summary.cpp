#include "tools/match/report/summary.hpp"

#include <fmt/format.h>

#include <set>

#include "tools/match/report/ranking.hpp"
#include "tools/match/report/wording.hpp"

namespace amazons::match {
namespace {

constexpr std::array kForfeitReasons{Reason::kResign, Reason::kTime, Reason::kIllegal,
                                     Reason::kCrash};

Cell text_if_any(const std::string& text) { return text.empty() ? Cell() : Cell(text); }

Cell ratio(double part, double whole, int decimals, std::string_view unit = "") {
  return whole > 0 ? Cell(part / whole, decimals, unit) : Cell();
}

Cell rank_cell(const Placing& placing) { return placing.rank ? Cell(*placing.rank) : Cell(); }

const std::string& engine_name(const Standings& standings, int engine) {
  return standings.settings().engines[engine].name;
}

std::string score_between(const Standings& standings, int engine, int other) {
  return fmt::format("{}-{}", standings.wins()[engine][other], standings.wins()[other][engine]);
}

Table standings_table(const Standings& standings, const std::vector<Placing>& placings) {
  // Two engines have the better estimate from their pairs.
  const bool shows_ratings = placings.size() > 2;
  Table table{"Standings",
              "standings",
              {{"Rank", "rank"},
               {"Engine", "name", true},
               {"Points", "points"},
               {"Lost", "lost"},
               {"Games", "games"},
               {"Score", "percent"},
               {"SB", "sonneborn_berger"}}};
  if (shows_ratings) table.columns.insert(table.columns.end(), {{"Elo", "elo"}, {"+/-", "error"}});
  table.note = kTieBreak;
  const std::vector<Rating> ratings = fit_ratings(standings.wins());
  for (const Placing& placing : placings) {
    Row& row = table.rows.emplace_back(
        Row{rank_cell(placing), engine_name(standings, placing.engine), placing.points,
            placing.games - placing.points, placing.games,
            ratio(100.0 * placing.points, placing.games, 1, "%"), placing.sonneborn_berger});
    if (!shows_ratings) continue;
    for (const double figure : {ratings[placing.engine].elo, ratings[placing.engine].error}) {
      row.push_back(placing.rank ? Cell(figure, 0) : Cell());
    }
  }
  return table;
}

// A cell holds the row's points against the column, since a spreadsheet reads 3-1 as a date.
Table cross_table(const Standings& standings, const std::vector<Placing>& placings) {
  Table table{"Crosstable", "crosstable", {{"Crosstable", "", true}, {"", "name"}}};
  for (const Placing& placing : placings) {
    const std::string& name = engine_name(standings, placing.engine);
    const std::string number = std::to_string(table.rows.size() + 1);
    table.columns.push_back({number, "vs " + name});
    Row& row = table.rows.emplace_back(Row{fmt::format("{}. {}", number, name), name});
    for (const Placing& other : placings) {
      const std::string score = score_between(standings, placing.engine, other.engine);
      Cell& cell = row.emplace_back();
      if (score == "0-0") continue;
      cell = Cell(standings.wins()[placing.engine][other.engine]);
      cell.text = score;
    }
  }
  return table;
}

Table engine_table(const Standings& standings, const std::vector<Placing>& placings) {
  Table table{"Engines, and their losses by forfeit",
              "engines",
              {{"Engine", "name", true},
               {"Version", "version", true},
               {"", "protocol"},
               {"", "command"},
               {"", "time_control"},
               {"ms/move", "ms_per_move"}}};
  for (const Reason reason : kForfeitReasons) {
    table.columns.push_back({std::string(name_of(reason)), std::string(name_of(reason))});
  }
  for (const Placing& placing : placings) {
    const EngineSettings& engine = standings.settings().engines[placing.engine];
    const EngineTally& tally = standings.engine(placing.engine);
    Row& row = table.rows.emplace_back(
        Row{engine.name, text_if_any(engine.introduction.version),
            std::string(kProtocolNames[static_cast<std::size_t>(engine.protocol)]),
            fmt::format("{}", fmt::join(engine.words, " ")), describe(engine.time),
            ratio(in_milliseconds(tally.time_used), tally.moves, 1)});
    for (const Reason reason : kForfeitReasons) {
      row.emplace_back(tally.losses[static_cast<std::size_t>(reason)]);
    }
  }
  return table;
}

// People get the only pairing of two engines in words instead.
Table pairing_table(const Standings& standings) {
  Table table{standings.settings().engines.size() > 2 ? "Pairings" : "",
              "pairings",
              {{"Pairing", "", true},
               {"", "first"},
               {"", "second"},
               {"Score", ""},
               {"", "pairs_won"},
               {"", "pairs_split"},
               {"", "pairs_lost"},
               {"Elo", ""},
               {"", "elo"},
               {"", "elo_lowest"},
               {"", "elo_highest"},
               {"", "normalized_elo"},
               {"LOS", "los_percent"},
               {"Margin", "mean_margin"}}};
  int index = 0;
  for (const auto [first, second] : standings.schedule().pairings()) {
    const PairingTally& tally = standings.pairing(index++);
    if (count_trials(tally.pairs) == 0) continue;
    const EloEstimate estimate = estimate_elo(tally.pairs);
    const std::string& name = engine_name(standings, first);
    const std::string& other = engine_name(standings, second);
    table.rows.push_back({fmt::format("{} vs {}", name, other), name, other,
                          score_between(standings, first, second), tally.pairs[4], tally.pairs[2],
                          tally.pairs[0], format_elo(estimate, 0), Cell(estimate.elo, 2),
                          Cell(estimate.lowest, 2), Cell(estimate.highest, 2),
                          Cell(estimate.normalized, 2), Cell(100 * estimate.superiority, 1, "%"),
                          ratio(tally.margin_sum, tally.margins, 2)});
  }
  return table;
}

std::vector<std::string> head_to_head_lines(const Standings& standings) {
  const PairingTally& tally = standings.pairing(0);
  std::vector<std::string> lines;
  if (count_trials(tally.pairs) > 0) lines = describe(estimate_elo(tally.pairs));
  lines.push_back(fmt::format("Pairs {} won, {} split, {} lost", tally.pairs[4], tally.pairs[2],
                              tally.pairs[0]));
  if (tally.margins > 0) {
    lines.push_back(fmt::format("Mean margin {:.2f} squares, in the {} games where it is known",
                                tally.margin_sum / tally.margins, tally.margins));
  }
  if (const std::optional<Sprt>& sprt = standings.settings().sprt) {
    const SprtState& state = standings.sprt();
    lines.push_back(fmt::format("LLR {:.2f}", state.llr));
    lines.push_back(describe(*sprt, state.accepted));
    if (state.accepted != Hypothesis::kUndecided) {
      lines.back() += fmt::format(" after {} games", state.games_when_accepted);
    }
  }
  return lines;
}

std::string board_sizes(const Settings& settings) {
  std::set<std::pair<int, int>> sizes;
  for (const Game& opening : settings.openings) {
    sizes.emplace(opening.start().size().width, opening.start().size().height);
  }
  if (sizes.empty()) sizes.emplace(settings.size, settings.size);
  std::string text;
  for (const auto& [width, height] : sizes) {
    text += fmt::format("{}{}x{}", text.empty() ? "" : ", ", width, height);
  }
  return text;
}

std::vector<std::pair<Column, Cell>> facts_of(const Standings& standings, std::int64_t to_play) {
  const Settings& settings = standings.settings();
  const std::string& first = standings.first_day();
  const std::string& last = standings.last_day();
  std::vector<std::pair<Column, Cell>> facts{
      {{settings.event.empty() ? "" : "Event", "event"}, text_if_any(settings.event)},
      {{first.empty() ? "" : "Date", "date"},
       text_if_any(first == last ? first : first + " to " + last)},
      {{"Time control", "time_control"}, describe_time(settings.engines)},
      {{"Board", "board"}, board_sizes(settings)},
      {{"Games", ""}, fmt::format("{} played, {} still to play", standings.games(), to_play)},
      {{"", "games_played"}, standings.games()},
      {{"", "games_to_play"}, to_play},
      {{"", "white_wins"}, standings.white_wins()},
      {{"", "tie_break"}, std::string(kTieBreak)}};
  if (settings.sprt) {
    facts.emplace_back(Column{"", "llr"}, Cell(standings.sprt().llr, 2));
    facts.emplace_back(Column{"", "sprt"}, describe(*settings.sprt, standings.sprt().accepted));
  }
  return facts;
}

std::vector<std::string> warnings_of(const Standings& standings) {
  std::vector<std::string> warnings;
  for (int index = 0; index < std::ssize(standings.settings().engines); ++index) {
    const EngineSettings& engine = standings.settings().engines[index];
    const EngineTally& tally = standings.engine(index);
    if (!engine.introduction.time_warning.empty()) {
      warnings.push_back(unequal_time_warning(engine, engine.introduction.time_warning));
    }
    // The slack is for the delays of pipes and of a busy machine.
    const Milliseconds tolerated = engine.time.movetime * 5 / 4 + Milliseconds(10);
    if (!engine.time.has_movetime() || tally.moves == 0) continue;
    if (const Clock::Duration mean = tally.time_used / tally.moves; mean > tolerated) {
      warnings.push_back(unequal_time_warning(
          engine, fmt::format("took {:.0f} ms a move, where it has {}", in_milliseconds(mean),
                              engine.time.movetime.count())));
    }
  }
  if (const int repeats = standings.count_repeats(); repeats > 0) {
    warnings.push_back(fmt::format(
        "{} of the games repeat another move for move, so the intervals are too narrow", repeats));
  }
  return warnings;
}

}  // namespace

Summary summarize(const Standings& standings, std::int64_t games_missing) {
  const Settings& settings = standings.settings();
  const std::vector<Placing> placings = rank_by_points(standings.wins());
  const std::int64_t to_play =
      standings.sprt().accepted == Hypothesis::kUndecided ? games_missing : 0;

  Summary summary;
  if (settings.engines.size() == 2) {
    summary.title = fmt::format("{} vs {}: {}", engine_name(standings, 0),
                                engine_name(standings, 1), score_between(standings, 0, 1));
    summary.lines = head_to_head_lines(standings);
  } else {
    summary.title = fmt::format("{} of {} engines", settings.gauntlet ? "Gauntlet" : "Round robin",
                                settings.engines.size());
  }
  summary.facts = facts_of(standings, to_play);
  summary.tables = {standings_table(standings, placings), cross_table(standings, placings),
                    engine_table(standings, placings), pairing_table(standings)};
  summary.lines.push_back(
      fmt::format("White won {} of {} games", standings.white_wins(), standings.games()));
  if (to_play > 0) {
    summary.lines.push_back(fmt::format("Incomplete: {} more games are scheduled", to_play));
  }
  summary.warnings = warnings_of(standings);
  return summary;
}

std::string to_text(const Summary& summary) {
  std::string text = summary.title + "\n\n";
  for (const auto& [column, cell] : summary.facts) {
    if (!column.heading.empty()) text += fmt::format("{:14}{}\n", column.heading, cell.text);
  }
  for (const Table& table : summary.tables) {
    if (!table.title.empty() && !table.rows.empty()) text += '\n' + table_text(table);
  }
  text += fmt::format("\n{}\n", fmt::join(summary.lines, "\n"));
  for (const std::string& warning : summary.warnings) text += "Warning: " + warning + '\n';
  return text;
}

}  // namespace amazons::match
