#include "tools/match/store/result_line.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "tools/match/store/json.hpp"

namespace amazons::match {
namespace {

double amount_at(const Json& object, const std::string& key) {
  const double amount = object.at(key).get<double>();
  if (amount < 0 || amount > kLargestStoredNumber) throw InputError(key + " is out of range");
  return amount;
}

Clock::Duration duration_at(const Json& object, const std::string& key) {
  return Clock::Duration(std::llround(amount_at(object, key) * 1000));
}

Ply ply_from(const Json& json) {
  Ply ply;
  ply.time = duration_at(json, "ms");
  if (json.contains("score")) {
    const double squares = json.at("score").get<double>();
    if (std::abs(squares) > kMaxScore.squares()) throw InputError("score is out of range");
    ply.score = Score(static_cast<int>(std::lround(squares * Score::kPerSquare)));
  }
  if (json.contains("depth")) ply.depth = integer_at(json, "depth", 0, UINT16_MAX);
  if (json.contains("nodes")) ply.nodes = integer_at<std::uint64_t>(json, "nodes", 0, UINT64_MAX);
  return ply;
}

GameResult result_from(const Json& json) {
  GameResult result;
  result.index = integer_at(json, "game", 1, 2 * kMostGames) - 1;
  result.game = Game(parse_fen(json.at("fen").get<std::string>()));
  for (const Json& move : json.at("moves")) {
    result.game.play(parse_move(move.get_ref<const std::string&>()));
  }
  result.opening_plies =
      integer_at<std::size_t>(json, "opening_plies", 0, result.game.turns().size());
  result.winner = parse_color(json.at("winner").get<std::string>());
  result.reason = name_at<Reason>(json, "reason", kReasonNames);
  result.detail = json.value("detail", "");
  result.date = json.value("date", "");
  if (json.contains("margin")) result.margin = amount_at(json, "margin");
  for (const Color color : kColors) {
    result.time_used[color] = duration_at(json.at("time_ms"), to_string(color));
  }
  if (json.contains("plies")) {
    for (const Json& ply : json.at("plies")) result.plies.push_back(ply_from(ply));
  }
  if (!result.plies.empty() && result.plies.size() != result.game.turns().size()) {
    throw InputError("it needs as many plies as moves");
  }
  return result;
}

// Empties the list, so that the parser never sees what it held. Any line that is not laid out as
// expected is left whole.
std::string without_plies(std::string_view line) {
  constexpr std::string_view kKey = "\"plies\":";
  const std::size_t key = line.find(kKey);
  if (key == std::string_view::npos) return std::string(line);
  const std::size_t open = line.find_first_not_of(' ', key + kKey.size());
  const std::size_t close = line.find(']', open);
  if (close == std::string_view::npos || line[open] != '[' || line.find('[', open + 1) < close) {
    return std::string(line);
  }
  return std::string(line.substr(0, open + 1)).append(line.substr(close));
}

// Only numbers, so there is nothing to escape, and a tree of them would cost ten times as much.
std::string plies_text(const GameResult& result) {
  std::string text;
  const auto out = std::back_inserter(text);
  for (std::size_t i = 0; i < result.plies.size(); ++i) {
    const Ply& ply = result.plies[i];
    fmt::format_to(out, R"({}{{"ms":{})", i > 0 ? "," : "", in_milliseconds(ply.time));
    if (i < result.opening_plies) text += R"(,"opening":true)";
    if (ply.score) fmt::format_to(out, R"(,"score":{})", ply.score->squares());
    if (ply.depth) fmt::format_to(out, R"(,"depth":{})", *ply.depth);
    if (ply.nodes) fmt::format_to(out, R"(,"nodes":{})", *ply.nodes);
    text += '}';
  }
  return text;
}

std::string time_control_of(const GameResult& result, const Schedule& schedule) {
  const TimeControl& white = schedule.engine(result.index, Color::kWhite).time;
  const TimeControl& black = schedule.engine(result.index, Color::kBlack).time;
  if (white != black) return fmt::format("White {}; Black {}", describe(white), describe(black));
  return white == TimeControl{} ? "-" : describe(white);  // PGN's word for none
}

std::string sgf_result(const GameResult& result) {
  const std::string winner = win_for(result.winner);
  if (result.reason == Reason::kResign) return winner + "Resign";
  if (result.reason == Reason::kTime) return winner + "Time";
  if (is_fault(result.reason)) return winner + "Forfeit";
  return result.margin ? fmt::format("{}{:.1f}", winner, *result.margin) : winner;
}

// By Reason. The words of the PGN standard for it, and what the loser did.
constexpr std::array<std::pair<const char*, const char*>, kReasonNames.size()> kTerminations{
    {{"normal", "has no move"},
     {"normal", "resigned"},
     {"time forfeit", "lost on time"},
     {"rules infraction", "made an illegal reply"},
     {"abandoned", "crashed"},
     {"adjudication", "was proved lost"}}};

}  // namespace

std::string format_result(const GameResult& result, const Schedule& schedule) {
  Json json{{"game", result.index + 1},
            {"white", schedule.engine(result.index, Color::kWhite).name},
            {"black", schedule.engine(result.index, Color::kBlack).name},
            {"winner", to_string(result.winner)},
            {"reason", name_of(result.reason)}};
  if (!result.detail.empty()) json["detail"] = result.detail;
  if (result.margin) json["margin"] = *result.margin;
  for (const Color color : kColors) {
    json["time_ms"][to_string(color)] = in_milliseconds(result.time_used[color]);
  }
  if (const std::string& event = schedule.settings().event; !event.empty()) json["event"] = event;
  json["round"] = schedule.round_of(result.index) + 1;
  json["date"] = result.date;
  json["time_control"] = time_control_of(result, schedule);
  json["fen"] = to_fen(result.game.start());
  json["opening_plies"] = result.opening_plies;
  Json& moves = json["moves"] = Json::array();
  for (const Turn& turn : result.game.turns()) moves.push_back(to_string(turn.move));
  std::string line = json_text(json);
  line.pop_back();
  return line + R"(,"plies":[)" + plies_text(result) + "]}\n";
}

GameResult parse_result(std::string_view line, Plies plies) {
  if (plies == Plies::kSkip) return read_json(without_plies(line), result_from);
  return read_json(line, result_from);
}

Record to_record(const GameResult& result, const Schedule& schedule) {
  Record record;
  record.game = result.game;
  for (const Color color : kColors) {
    record.players[color] = schedule.engine(result.index, color).name;
  }
  const std::string& event = schedule.settings().event;
  record.event = event.empty() ? "amazons-match" : event;
  record.date = day_of(result);
  record.result = sgf_result(result);
  record.round = std::to_string(schedule.round_of(result.index) + 1);
  record.time_control = time_control_of(result, schedule);
  record.opening_plies = result.opening_plies;
  const auto [termination, deed] = kTerminations[static_cast<std::size_t>(result.reason)];
  record.termination = termination;
  record.comment = fmt::format("Game {}. {} {}{}{}", result.index + 1,
                               result.winner == Color::kWhite ? "Black" : "White", deed,
                               result.detail.empty() ? "" : ": ", result.detail);
  record.notes.resize(result.plies.size());
  for (std::size_t i = result.opening_plies; i < result.plies.size(); ++i) {
    MoveNote& note = record.notes[i];
    note.time = result.plies[i].time;
    note.score = result.plies[i].score;
    note.depth = result.plies[i].depth;
    note.nodes = result.plies[i].nodes;
  }
  return record;
}

}  // namespace amazons::match
