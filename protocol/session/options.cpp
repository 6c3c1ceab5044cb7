#include "protocol/session/options.hpp"

#include <algorithm>
#include <limits>

#include "engine/support/text.hpp"
#include "eval/net/network_file.hpp"

namespace amazons {
namespace {

template <typename Integer>
Option number_option(Option option, Integer Settings::*field, std::type_identity_t<Integer> lowest,
                     std::type_identity_t<Integer> highest) {
  option.type = Option::Type::kNumber;
  option.lowest = lowest;
  option.highest = highest;
  option.get = [field](const Settings& settings) { return std::to_string(settings.*field); };
  option.set = [=, name = option.name](Settings& settings, std::string_view text) {
    settings.*field = parse_integer(text, name, lowest, highest);
  };
  return option;
}

// The choices are in the order of the enumerators.
template <typename Enum>
Option choice_option(Option option, Enum Settings::*field,
                     const std::vector<std::string_view>& choices) {
  option.type = Option::Type::kChoice;
  option.choices = choices;
  option.get = [=](const Settings& settings) {
    return std::string(choices[static_cast<std::size_t>(settings.*field)]);
  };
  option.set = [=, name = option.name](Settings& settings, std::string_view text) {
    const auto found = std::ranges::find(choices, to_lower(text));
    if (found == choices.end()) {
      throw InputError(std::string(name) + " must be one of " + join(choices, ", ") + ", not " +
                       quote(text));
    }
    settings.*field = static_cast<Enum>(found - choices.begin());
  };
  return option;
}

Option switch_option(Option option, bool Settings::*field) {
  option.type = Option::Type::kSwitch;
  option.get = [field](const Settings& settings) { return settings.*field ? "true" : "false"; };
  option.set = [field, name = option.name](Settings& settings, std::string_view text) {
    const std::string word = to_lower(text);
    const bool on = word == "true" || word == "on" || word == "yes" || word == "1";
    if (!on && word != "false" && word != "off" && word != "no" && word != "0") {
      throw InputError(std::string(name) + " must be true or false, not " + quote(text));
    }
    settings.*field = on;
  };
  return option;
}

Option path_option(Option option, std::string Settings::*field) {
  option.get = [field](const Settings& settings) { return settings.*field; };
  option.set = [field](Settings& settings, std::string_view text) { settings.*field = text; };
  return option;
}

// Such as 2, 0.5, .25 or 0,5. Digits past the hundredths are dropped.
Score parse_squares(std::string_view text, std::string_view name) {
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  const std::string whole(text.substr(0, point));
  const std::string fraction(text.substr(std::min(point + 1, text.size())));
  const std::string digits = whole + fraction;
  if (!digits.empty() && whole.size() <= 3 && std::ranges::all_of(digits, is_digit)) {
    const Score squares(std::stoi(whole + (fraction + "00").substr(0, 2)));
    if (squares <= kMaxScore) return squares;
  }
  throw InputError(std::string(name) + " must be a number from 0 to 100, not " + quote(text));
}

Option squares_option(Option option, Score Settings::*field) {
  option.get = [field](const Settings& settings) {
    return settings.*field == Score() ? "0" : format_fixed((settings.*field).squares(), 2);
  };
  option.set = [field, name = option.name](Settings& settings, std::string_view text) {
    settings.*field = parse_squares(text, name);
  };
  return option;
}

// Assignments add up, and an empty value takes them all back.
Option tuning_option(Option option) {
  option.get = [](const Settings& settings) {
    return join(std::vector<std::string_view>(settings.tuning.begin(), settings.tuning.end()));
  };
  option.set = [](Settings& settings, std::string_view text) {
    std::vector<std::string> tuning = text.empty() ? std::vector<std::string>() : settings.tuning;
    for (const std::string_view assignment : split_words(text)) {
      Tuning().set(assignment);  // to refuse a bad one now
      const std::string_view name = assignment.substr(0, assignment.find('=') + 1);
      std::erase_if(tuning, [&](const std::string& old) { return old.starts_with(name); });
      tuning.emplace_back(assignment);
    }
    settings.tuning = std::move(tuning);
  };
  return option;
}

std::vector<Option> declare_options() {
  constexpr Option::Scope kStart = Option::Scope::kStart;
  constexpr Option::Scope kPlayer = Option::Scope::kPlayer;
  constexpr std::uint64_t kAny = std::numeric_limits<std::uint64_t>::max();
  return {
      choice_option(
          {"protocol", "NAME", "the dialect to serve", kStart}, &Settings::protocol,
          {"auto", "gtp", "gtp-steps", "gtp-katago", "uci", "ugi", "sau", "botzone", "json"}),
      choice_option({"player", "NAME", "who chooses the moves", kPlayer}, &Settings::player,
                    {"alphabeta", "minimax", "greedy", "random"}),
      choice_option({"eval", "NAME", "how positions are scored", kPlayer}, &Settings::eval,
                    {"net", "classic"}),
      path_option({"net", "FILE", "a network to use instead of the embedded one", kPlayer},
                  &Settings::net_path),
      number_option({"movetime", "MS", "cap on each search's time; 0 is none"},
                    &Settings::move_milliseconds, 0, kMaxMilliseconds),
      number_option({"depth", "N", "cap on each search's depth; 0 is none"}, &Settings::depth, 0,
                    kMaxDepth),
      number_option({"nodes", "N", "cap on each search's nodes; 0 is none"}, &Settings::nodes, 0,
                    kAny),
      number_option({"gametime", "MS", "time for a whole game when no clock is sent; 0 is none"},
                    &Settings::game_milliseconds, 0, kMaxMilliseconds),
      number_option({"overhead", "MS", "time kept back from a clock for each move"},
                    &Settings::overhead_milliseconds, 0, 60'000),
      number_option({"threads", "N", "search threads", kPlayer}, &Settings::threads, 1,
                    kMaxThreads),
      number_option({"hash", "MB", "memory for the search's tables", kPlayer},
                    &Settings::hash_megabytes, 1, kMaxHashMegabytes),
      number_option({"seed", "N", "seed for skill, variety and the random player", kPlayer},
                    &Settings::seed, 0, kAny),
      number_option({"skill", "N", "strength, from 1 to 20", kPlayer}, &Settings::skill, 1,
                    kMaxSkill),
      squares_option(
          {"variety", "SQUARES", "pick by seed among moves that lose no more than this", kPlayer},
          &Settings::variety),
      switch_option({"ponder", "", "think on the opponent's time"}, &Settings::ponder),
      switch_option({"oneshot", "", "on Botzone, exit after one move instead of running on"},
                    &Settings::one_shot),
      choice_option({"simd", "NAME", "the evaluation kernel", kPlayer}, &Settings::simd,
                    {kSimdNames.begin(), kSimdNames.end()}),
      path_option({"log", "FILE", "append the whole conversation to a file"}, &Settings::log_path),
      number_option({"puzzle-time", "MS", "time for puzzle-checkers to find a proof"},
                    &Settings::puzzle_milliseconds, 1, kMaxMilliseconds),
      number_option({"puzzle-memory", "MB", "memory for puzzle-checkers to find a proof"},
                    &Settings::puzzle_megabytes, 1, kMaxHashMegabytes),
      tuning_option({"tune", "NAME=VALUE", "change a search parameter; repeatable", kPlayer}),
  };
}

}  // namespace

const std::vector<Option>& all_options() {
  static const std::vector<Option> options = declare_options();
  return options;
}

const Option& find_option(std::string_view name) {
  const std::string lower = to_lower(name);
  for (const Option& option : all_options()) {
    if (option.name == lower) return option;
  }
  throw InputError("unknown option " + quote(name));
}

PlayerSettings player_settings(const Settings& settings) {
  const bool searches =
      settings.player == PlayerKind::kAlphaBeta || settings.player == PlayerKind::kMinimax;
  if (!searches && settings.skill != kMaxSkill) {
    throw InputError("the random and greedy players have no levels of skill");
  }
  PlayerSettings player;
  player.kind = settings.player;
  const bool wants_network = settings.eval == EvalKind::kNet;
  player.evaluator =
      wants_network ? Evaluator::with_networks(settings.simd) : Evaluator(settings.simd);
  if (!settings.net_path.empty()) {
    // Loaded even if unused, so that a bad file is refused when it is named.
    auto network = load_network(settings.net_path);
    if (wants_network) player.evaluator = player.evaluator.with_network(std::move(network));
  }
  player.threads = settings.threads;
  player.hash_megabytes = settings.hash_megabytes;
  player.seed = settings.seed;
  player.skill = settings.skill;
  player.variety = settings.variety;
  for (const std::string& assignment : settings.tuning) player.tuning.set(assignment);
  return player;
}

Limits search_caps(const Settings& settings) {
  Limits caps;
  if (settings.move_milliseconds > 0) {
    caps.max_time = std::chrono::milliseconds(settings.move_milliseconds);
  }
  if (settings.depth > 0) caps.depth = settings.depth;
  if (settings.nodes > 0) caps.nodes = settings.nodes;
  return caps;
}

}  // namespace amazons
