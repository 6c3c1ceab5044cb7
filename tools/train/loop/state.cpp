#include "tools/train/loop/state.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/support/text.hpp"

namespace amazons::train {
namespace {

using LoopJson = nlohmann::ordered_json;

constexpr int kLoopVersion = 1;

std::uint64_t read_count(const LoopJson& value, std::string_view name, std::uint64_t lowest,
                         std::uint64_t highest) {
  return parse_integer(value.is_number() ? value.dump() : value.type_name(), name, lowest, highest);
}

match::Pentanomial read_pair_counts(const LoopJson& json) {
  match::Pentanomial counts{};
  for (std::size_t i = 0; i < counts.size(); ++i)
    counts[i] = static_cast<std::int64_t>(read_count(json.at(i), "a count", 0, 1'000'000));
  if (match::count_trials(counts) == 0) throw InputError("a match has no games");
  return counts;
}

LoopState read_loop_state(const LoopJson& json) {
  if (const int version = json.at("version").get<int>(); version != kLoopVersion) {
    throw InputError(fmt::format("it has format version {}, and this program reads version {}",
                                 version, kLoopVersion));
  }
  LoopState state;
  for (const LoopField& field : kLoopFields) {
    state.settings.*field.value =
        read_count(json.at(std::string(field.name)), field.name, field.lowest, field.highest);
  }
  state.settings.rate = json.at("rate").get<double>();
  if (state.settings.rate < 0 || state.settings.rate > 1)
    throw InputError("rate must be from 0 to 1");
  state.starts_classic = json.at("classic").get<bool>();
  for (const LoopJson& entry : json.at("rounds")) {
    Round& round = state.rounds.emplace_back();
    round.games = read_count(entry.at("games"), "games", 0, UINT64_MAX);
    round.gate = read_pair_counts(entry.at("gate"));
    if (entry.contains("rating")) round.rating = read_pair_counts(entry.at("rating"));
    round.hours = entry.at("hours").get<double>();
    if (round.hours < 0 || round.hours > 1e9) throw InputError("the hours are out of range");
  }
  return state;
}

}  // namespace

LoopSettings LoopSettings::for_threads(int threads) {
  const std::uint64_t cores = std::min(threads, 128);
  LoopSettings settings;
  settings.nodes = std::max(settings.nodes, 250 * cores);
  settings.window = std::max(settings.window, 6000 * cores);
  settings.pairs = std::max(settings.pairs, 25 * cores);
  return settings;
}

int LoopState::best_round() const {
  auto round = static_cast<int>(rounds.size());
  while (round > 0 && !rounds[round - 1].rating) --round;
  return round;
}

int LoopState::parent_round() const {
  return starts_classic && best_round() == 0 ? current_round() - 1 : best_round();
}

std::string format_loop_state(const LoopState& state) {
  LoopJson json;
  json["version"] = kLoopVersion;
  for (const LoopField& field : kLoopFields)
    json[std::string(field.name)] = state.settings.*field.value;
  json["rate"] = state.settings.rate;
  json["classic"] = state.starts_classic;
  LoopJson& rounds = json["rounds"] = LoopJson::array();
  for (const Round& round : state.rounds) {
    LoopJson& entry = rounds.emplace_back();
    entry["games"] = round.games;
    entry["gate"] = round.gate;
    if (round.rating) entry["rating"] = *round.rating;
    entry["hours"] = round.hours;
  }
  return json.dump(2) + '\n';
}

LoopState parse_loop_state(std::string_view text) {
  const auto refuse_depth = [](int depth, LoopJson::parse_event_t, LoopJson&) {
    if (depth > 8) throw InputError("it is nested too deeply");
    return true;
  };
  try {
    return read_loop_state(LoopJson::parse(text, refuse_depth));
  } catch (const LoopJson::exception& error) {
    throw InputError(error.what());
  }
}

std::optional<std::string> changed_setting(const LoopSettings& old, const LoopSettings& wanted) {
  for (const LoopField& field : kLoopFields) {
    if (old.*field.value != wanted.*field.value)
      return fmt::format("--{} {}", field.name, old.*field.value);
  }
  if (old.rate != wanted.rate) return fmt::format("--rate {}", old.rate);
  return std::nullopt;
}

}  // namespace amazons::train
