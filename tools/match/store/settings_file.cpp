#include "tools/match/store/settings_file.hpp"

#include <fmt/core.h>

#include <map>

#include "tools/match/model/openings.hpp"
#include "tools/match/store/json.hpp"

namespace amazons::match {
namespace {

Milliseconds time_at(const Json& object, const char* key) {
  return Milliseconds(integer_at<std::int64_t>(object, key, 0, kLargestStoredNumber));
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
          {"depth", engine.time.depth},
          {"period_moves", engine.time.period_moves},
          {"version", engine.introduction.version},
          {"time_warning", engine.introduction.time_warning}};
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
  if (json.contains("period_moves")) {
    engine.time.period_moves = integer_at(json, "period_moves", 0, 1000);
  }
  engine.introduction = {json.value("version", ""), json.value("time_warning", "")};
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
          {"event", settings.event},
          {"directory", settings.directory.string()},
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
  const Json& version = json.at("version");
  if (!version.is_number_integer() || version < 1 || version > kFolderVersion) {
    throw InputError(fmt::format("its version is {}, and this program reads versions 1 to {}",
                                 quote(json_text(version)), kFolderVersion));
  }
  Settings settings;
  settings.event = json.value("event", "");
  settings.directory = json.value("directory", "");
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
    settings.openings.push_back(parse_opening(opening.get<std::string>()));
  }
  validate(settings);
  return settings;
}

Json comparable_json(const Settings& settings) {
  Json json = settings_json(settings);
  for (const char* const key : {"games", "event", "directory"}) json.erase(key);
  for (Json& engine : json["engines"]) {
    for (const char* const key : {"version", "time_warning"}) engine.erase(key);
  }
  return json;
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
  flatten_into(before, "", comparable_json(stored));
  flatten_into(after, "", comparable_json(given));
  for (const auto& entry : after) before.try_emplace(entry.first, "unset");
  for (const auto& [path, value] : before) {
    const std::string& other = after.try_emplace(path, "unset").first->second;
    if (value != other) return path + " is " + quote(value) + " there, not " + quote(other);
  }
  return std::nullopt;
}

}  // namespace amazons::match
