#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <memory>

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "protocol/gtp/katago.hpp"
#include "protocol/gtp/values.hpp"
#include "protocol/io/decimal.hpp"

namespace amazons {
namespace {

// A parameter of KataGo's that is one of our options under another name.
struct KataGoParameter {
  std::string_view name;
  std::string_view option;
};

// A visit evaluates one position, as a node does.
constexpr std::array<KataGoParameter, 5> kKataGoParameters{{{"maxVisits", "nodes"},
                                                            {"maxPlayouts", "nodes"},
                                                            {"maxTime", "movetime"},
                                                            {"ponderingEnabled", "ponder"},
                                                            {"numSearchThreads", "threads"}}};

const KataGoParameter* find_katago_parameter(std::string_view name) {
  const auto found =
      std::ranges::find(kKataGoParameters, to_lower(name),
                        [](const KataGoParameter& each) { return to_lower(each.name); });
  return found != kKataGoParameters.end() ? &*found : nullptr;
}

void set_katago_parameter(Settings& settings, const KataGoParameter& parameter,
                          std::string_view value) {
  if (parameter.option == "movetime") {
    const std::optional<double> seconds = read_decimal(value);
    if (!seconds || *seconds < 0) throw InputError("maxTime must be seconds, not " + quote(value));
    // GUIs lift the cap with 1e20.
    const double milliseconds = std::max(std::round(*seconds * 1000), *seconds > 0 ? 1.0 : 0.0);
    settings.move_milliseconds =
        milliseconds > kMaxMilliseconds ? 0 : static_cast<int>(milliseconds);
    return;
  }
  try {
    find_option(parameter.option).set(settings, value);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", parameter.name, error.what()));
  }
}

// Lizzie sets two parameters of Monte Carlo search whatever the engine. Like komi, they change
// nothing here, but they read back as they were set.
class KataGoParameters {
 public:
  std::string list() const {
    std::vector<std::string_view> names;
    names.reserve(kKataGoParameters.size() + idle_.size());
    for (const KataGoParameter& parameter : kKataGoParameters) names.push_back(parameter.name);
    for (const auto& entry : idle_) names.push_back(entry.first);
    return join(names);
  }

  std::string get(const Session& session, std::string_view name) {
    const KataGoParameter* const parameter = find_katago_parameter(name);
    if (parameter == nullptr) return fmt::format("{}", idle(name));
    const Settings& settings = session.settings();
    if (parameter->option == "movetime")
      return fmt::format("{}", settings.move_milliseconds / 1000.0);
    return find_option(parameter->option).get(settings);
  }

  void set(Session& session, std::string_view name, std::string_view value) {
    if (const KataGoParameter* const parameter = find_katago_parameter(name)) {
      Settings settings = session.settings();
      set_katago_parameter(settings, *parameter, value);
      return session.set_settings(settings);
    }
    double& kept = idle(name);
    const std::optional<double> number = read_decimal(value);
    if (!number) throw InputError(fmt::format("{} must be a number, not {}", name, quote(value)));
    kept = *number;
  }

 private:
  double& idle(std::string_view name) {
    const auto found = idle_.find(name);
    if (found == idle_.end()) throw InputError("unknown parameter " + quote(name));
    return found->second;
  }

  std::map<std::string_view, double> idle_{{"analysisWideRootNoise", 0},
                                           {"playoutDoublingAdvantage", 0}};
};

std::optional<GameClock> parse_named_clock(const std::string& system, Arguments numbers) {
  if (system == "none" && numbers.empty()) return std::nullopt;
  const auto main_time = [&] { return parse_gtp_seconds(numbers[0], "the main time"); };
  if (system == "absolute" && numbers.size() == 1) return gtp_clock(main_time(), {}, 0);
  if (system == "fischer" && numbers.size() == 2) {
    return GameClock(
        {.main_time = main_time(), .increment = parse_gtp_seconds(numbers[1], "the increment")});
  }
  if ((system != "canadian" && system != "byoyomi") || numbers.size() != 3) {
    throw InputError(
        "syntax error: give none, absolute MAIN, byoyomi MAIN PERIOD PERIODS, canadian MAIN PERIOD "
        "MOVES or fischer MAIN INCREMENT");
  }
  const Duration period = parse_gtp_seconds(numbers[1], "the overtime period");
  const int count = parse_gtp_count(numbers[2], "the count");
  if (system == "canadian") return gtp_clock(main_time(), period, count);
  // Byo-yomi renews a period that was not used up, so keeping within one never spends the others.
  return gtp_clock(main_time(), count > 0 ? period : Duration::zero(), 1);
}

}  // namespace

void KataGoSettings::read(std::string_view text) {
  std::uint64_t lowest_nodes = 0;
  for (std::string_view line : split(text, '\n')) {
    line = line.substr(0, line.find('#'));
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) continue;
    const std::string_view key = trim(line.substr(0, equals));
    const std::string_view value = unquote(trim(line.substr(equals + 1)));
    if (to_lower(key) == "reportanalysiswinratesas") {
      viewpoint =
          to_lower(value) == "sidetomove" ? std::nullopt : std::optional(parse_color(value));
    }
    // The file's many threads are there to fill a graphics card, and would only hinder us.
    const KataGoParameter* const parameter = find_katago_parameter(key);
    if (parameter == nullptr || parameter->option == "threads") continue;
    set_katago_parameter(engine, *parameter, value);
    if (parameter->option != "nodes") continue;
    // Of maxVisits and maxPlayouts, the lower binds.
    if (lowest_nodes > 0) engine.nodes = std::min(engine.nodes, lowest_nodes);
    lowest_nodes = engine.nodes;
  }
}

std::vector<Command> katago_setting_commands() {
  const auto parameters = std::make_shared<KataGoParameters>();
  const auto set_clocks = [](Session& session, Arguments words) {
    const std::string system = to_lower(words[0]);
    const std::optional<GameClock> clock = parse_named_clock(system, words.subspan(1));
    for (const Color color : kColors) session.set_clock(color, clock);
    return Reply();
  };
  return {
      {"kata-list-params", "", "the names of the parameters",
       [parameters](Session&, Arguments) { return parameters->list(); }},
      {"kata-get-param", "NAME", "a parameter's value",
       [parameters](Session& session, Arguments words) {
         return parameters->get(session, words[0]);
       }},
      {"kata-set-param", "NAME VALUE", "change a parameter",
       [parameters](Session& session, Arguments words) {
         parameters->set(session, words[0], words[1]);
         return Reply();
       }},
      // All that KataGo for Amazons has kept of the rules of Go.
      {"kata-get-rules", "", "the rules, as JSON",
       [](Session&, Arguments) { return std::string(R"({"tax":"NONE"})"); }},
      {"kata-set-rules", "RULES...", "accepted, as Amazons has only one set of rules",
       [](Session&, Arguments) { return Reply(); }},
      {"kgs-time_settings", "SYSTEM [NUMBERS...]", "set both clocks, in seconds", set_clocks},
      {"kata-time_settings", "SYSTEM [NUMBERS...]", "the same as kgs-time_settings", set_clocks},
      {"clear_cache", "", "forget all searches",
       [](Session& session, Arguments) {
         session.forget_searches();
         return Reply();
       }},
      {"stop", "", "end analysis and pondering",
       [](Session& session, Arguments) {
         session.stop_pondering();
         return Reply();
       }},
  };
}

}  // namespace amazons
