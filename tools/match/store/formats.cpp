#include "tools/match/store/formats.hpp"

#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "tools/match/model/openings.hpp"

namespace amazons::match {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::int64_t kLargestStoredNumber = 1'000'000'000'000;

// Engines and command lines may hold bytes that are not UTF-8.
std::string json_text(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// Hands the parsed text to `read`. Nesting is limited because copying a value recurses.
template <typename Read>
auto read_json(std::string_view text, Read read) {
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > 16) throw InputError("the JSON is nested too deeply");
    return true;
  };
  try {
    return read(Json::parse(text, limit_depth));
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError("bad JSON: " + quote(message.substr(message.find("] ") + 2)));
  }
}

template <typename Integer>
Integer integer_at(const Json& object, const char* key, Integer lowest, Integer highest) {
  return parse_integer(json_text(object.at(key)), key, lowest, highest);
}

Milliseconds time_at(const Json& object, const char* key) {
  return Milliseconds(integer_at<std::int64_t>(object, key, 0, kLargestStoredNumber));
}

template <typename Enum, typename Names>
Enum name_at(const Json& object, const char* key, const Names& names) {
  const std::string name = object.at(key).get<std::string>();
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw InputError(quote(name) + " is not a known " + key);
  return static_cast<Enum>(found - names.begin());
}

double amount_of(const Json& json, const char* name) {
  const double amount = json.get<double>();
  if (amount < 0 || amount > kLargestStoredNumber) {
    throw InputError(std::string(name) + " is out of range");
  }
  return amount;
}

Json engine_json(const EngineSettings& engine) {
  Json options = Json::array();
  for (const auto& [name, value] : engine.options) options.push_back(Json::array({name, value}));
  return {{"name", engine.name},
          {"protocol", kProtocolNames[static_cast<std::size_t>(engine.protocol)]},
          {"command", engine.words},
          {"options", options},
          {"movetime_ms", engine.time.movetime.count()},
          {"base_ms", engine.time.base.count()},
          {"increment_ms", engine.time.increment.count()},
          {"nodes", engine.time.nodes},
          {"depth", engine.time.depth}};
}

EngineSettings engine_from(const Json& json) {
  EngineSettings engine;
  json.at("name").get_to(engine.name);
  engine.protocol = name_at<Protocol>(json, "protocol", kProtocolNames);
  json.at("command").get_to(engine.words);
  json.at("options").get_to(engine.options);
  engine.time = {time_at(json, "movetime_ms"), time_at(json, "base_ms"),
                 time_at(json, "increment_ms"),
                 integer_at<std::int64_t>(json, "nodes", 0, kLargestStoredNumber),
                 integer_at(json, "depth", 0, 1000)};
  return engine;
}

Json sprt_json(const Sprt& sprt) {
  return {{"elo0", sprt.elo0},
          {"elo1", sprt.elo1},
          {"model", kEloModelNames[static_cast<std::size_t>(sprt.model)]},
          {"alpha", sprt.alpha},
          {"beta", sprt.beta}};
}

Sprt sprt_from(const Json& json) {
  return {json.at("elo0").get<double>(), json.at("elo1").get<double>(),
          name_at<EloModel>(json, "model", kEloModelNames), json.at("alpha").get<double>(),
          json.at("beta").get<double>()};
}

Json settings_json(const Settings& settings) {
  Json engines = Json::array();
  for (const EngineSettings& engine : settings.engines) engines.push_back(engine_json(engine));
  Json openings = Json::array();
  for (const Game& opening : settings.openings) openings.push_back(format_opening(opening));
  return {{"version", kFolderVersion},
          {"games", settings.games},
          {"gauntlet", settings.gauntlet},
          {"size", settings.size},
          {"seed", settings.seed},
          {"opening_plies", settings.opening_plies},
          {"margin_ms", settings.patience.margin.count()},
          {"timeout_ms", settings.patience.timeout.count()},
          {"adjudicate", settings.adjudicate},
          {"restart", settings.restart},
          {"sprt", settings.sprt ? sprt_json(*settings.sprt) : Json()},
          {"shard", settings.shard.number},
          {"shards", settings.shard.count},
          {"engines", engines},
          {"openings", openings}};
}

Settings settings_from(const Json& json) {
  if (json.at("version") != kFolderVersion) {
    throw InputError("its version is " + quote(json_text(json.at("version"))) +
                     ", and this program reads version " + std::to_string(kFolderVersion));
  }
  Settings settings;
  settings.games = integer_at(json, "games", 1, kMostGames);
  json.at("gauntlet").get_to(settings.gauntlet);
  settings.size = integer_at(json, "size", kMinStartSide, kMaxSide);
  settings.seed = integer_at<std::uint64_t>(json, "seed", 0, UINT64_MAX);
  settings.opening_plies = integer_at(json, "opening_plies", 0, kMostOpeningPlies);
  settings.patience = {time_at(json, "margin_ms"), time_at(json, "timeout_ms")};
  json.at("adjudicate").get_to(settings.adjudicate);
  json.at("restart").get_to(settings.restart);
  if (!json.at("sprt").is_null()) settings.sprt = sprt_from(json.at("sprt"));
  settings.shard = {integer_at(json, "shard", 1, kMostGames),
                    integer_at(json, "shards", 1, kMostGames)};
  for (const Json& engine : json.at("engines")) settings.engines.push_back(engine_from(engine));
  for (const Json& opening : json.at("openings")) {
    settings.openings.push_back(parse_opening(opening.get<std::string>(), settings.size));
  }
  validate(settings);
  return settings;
}

GameResult result_from(const Json& json) {
  GameResult result;
  result.index = integer_at(json, "game", 1, 2 * kMostGames) - 1;
  result.game = Game(parse_fen(json.at("fen").get<std::string>()));
  for (const Json& move : json.at("moves")) result.game.play(parse_move(move.get<std::string>()));
  result.opening_plies =
      integer_at<std::size_t>(json, "opening_plies", 0, result.game.turns().size());
  result.winner = parse_color(json.at("winner").get<std::string>());
  result.reason = name_at<Reason>(json, "reason", kReasonNames);
  result.detail = json.value("detail", "");
  if (json.contains("margin")) result.margin = amount_of(json.at("margin"), "margin");
  for (const Color color : kColors) {
    const double time = amount_of(json.at("time_ms").at(to_string(color)), "time_ms");
    result.time_used[color] = std::chrono::microseconds(std::llround(time * 1000));
  }
  return result;
}

// Writes the values of a JSON tree under their paths, such as "engines/0/name".
void flatten_into(std::map<std::string, std::string>& flat, const std::string& path,
                  const Json& json) {
  if (!json.is_object() && path != "engines") {
    flat[path] = json_text(json);
    return;
  }
  for (const auto& item : json.items()) {
    flatten_into(flat, path.empty() ? item.key() : path + '/' + item.key(), item.value());
  }
}

}  // namespace

std::string format_settings(const Settings& settings) {
  return json_text(settings_json(settings), 2) + '\n';
}

Settings parse_settings(std::string_view text) { return read_json(text, settings_from); }

std::optional<std::string> find_difference(const Settings& stored, const Settings& given) {
  std::map<std::string, std::string> before;
  std::map<std::string, std::string> after;
  flatten_into(before, "", settings_json(stored));
  flatten_into(after, "", settings_json(given));
  for (const auto& entry : after) before.try_emplace(entry.first, "unset");
  for (const auto& [path, value] : before) {
    const std::string& other = after.try_emplace(path, "unset").first->second;
    if (value != other) return path + " is " + quote(value) + " there, not " + quote(other);
  }
  return std::nullopt;
}

std::string format_result(const GameResult& result, const ByColor<std::string>& names) {
  Json json{{"game", result.index + 1},
            {"white", names.white},
            {"black", names.black},
            {"winner", to_string(result.winner)},
            {"reason", name_of(result.reason)}};
  if (!result.detail.empty()) json["detail"] = result.detail;
  if (result.margin) json["margin"] = *result.margin;
  for (const Color color : kColors) {
    json["time_ms"][to_string(color)] = static_cast<double>(result.time_used[color].count()) / 1000;
  }
  json["fen"] = to_fen(result.game.start());
  json["opening_plies"] = result.opening_plies;
  Json& moves = json["moves"] = Json::array();
  for (const Turn& turn : result.game.turns()) moves.push_back(to_string(turn.move));
  return json_text(json) + '\n';
}

GameResult parse_result(std::string_view line) { return read_json(line, result_from); }

}  // namespace amazons::match
