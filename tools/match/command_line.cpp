#include "tools/match/command_line.hpp"

#include <algorithm>
#include <boost/program_options.hpp>
#include <sstream>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tools/match/files.hpp"
#include "tools/match/flags.hpp"
#include "tools/match/openings.hpp"

namespace amazons::match {
namespace {

namespace po = boost::program_options;

constexpr int kSprtGames = 100'000;

struct Flag {
  const char* name;
  const char* value;  // null for a switch
  const char* help;
};

po::options_description flag_group(const char* title, std::initializer_list<Flag> flags) {
  po::options_description group(title, 100);
  for (const Flag& flag : flags) {
    if (flag.value == nullptr) {
      group.add_options()(flag.name, flag.help);
    } else {
      group.add_options()(flag.name, po::value<std::string>()->value_name(flag.value), flag.help);
    }
  }
  return group;
}

po::options_description match_flags() {
  return flag_group(
      "Match",
      {{"engine", "CMD", "a GTP engine, or one prefixed with uci:, ugi:, sau: or botzone:"},
       {"out", "DIR", "the folder for the results"},
       {"games", "N", "games for each pairing (100; with --sprt at most 100000)"},
       {"movetime", "MS", "time for each move"},
       {"tc", "SECONDS+INCREMENT", "a clock for each game, such as 10+0.1"},
       {"nodes", "N", "nodes for each move"},
       {"depth", "N", "depth for each move"},
       {"margin", "MS", "how far an engine may overstep its time (1000)"},
       {"timeout", "SECONDS", "the wait for start-up and for an untimed move (30)"},
       {"size", "N", "side of the board, from 4 to 10 (10; 8 with a Botzone bot)"},
       {"seed", "N", "chooses the openings (1)"},
       {"opening-plies", "N", "random moves in each opening (2)"},
       {"openings", "FILE", "openings to use instead: moves or a FEN, one a line"},
       {"gauntlet", nullptr, "the first engine plays the others, instead of all playing all"},
       {"adjudicate", nullptr, "end a game as soon as its winner is proved"},
       {"restart", nullptr, "start the engines afresh for every game"},
       {"concurrency", "N", "games played at once (1)"},
       {"shard", "K/N", "play only the Kth of N parts of the match"},
       {"resume", nullptr, "finish the match in --out"}});
}

po::options_description engine_flags() {
  return flag_group("For the --engine that they follow",
                    {{"name", "NAME", "its name in the results"},
                     {"option", "NAME=VALUE", "one of its options; may be repeated"},
                     {"engine-movetime", "MS", "limits of its own, which replace all the match's"},
                     {"engine-tc", "SECONDS+INCREMENT", ""},
                     {"engine-nodes", "N", ""},
                     {"engine-depth", "N", ""}});
}

po::options_description sprt_flags() {
  return flag_group("Sequential test, for a match or stats",
                    {{"sprt", "ELO0,ELO1", "stop once the first engine's lead is one or the other"},
                     {"sprt-model", "MODEL", "normalized (the default) or logistic Elo"},
                     {"alpha", "P", "the chance of wrongly accepting ELO1 (0.05)"},
                     {"beta", "P", "the chance of wrongly accepting ELO0 (0.05)"}});
}

po::options_description report_flags() {
  return flag_group("report", {{"html", "FILE", "the page to write (DIR/report.html)"}});
}

po::options_description stats_flags() {
  return flag_group("stats",
                    {{"pairs", "A,B,C,D,E", "pairs that scored 0, 1/2, 1, 3/2 and 2 points"},
                     {"score", "WINS,LOSSES", "games that were not played in pairs"}});
}

std::string help_text() {
  std::ostringstream out;
  out << "Plays matches and tournaments between Amazons engines.\n\n"
         "  amazons-match --engine CMD --engine CMD [...] --games N --movetime MS --out DIR\n"
         "  amazons-match report DIR [DIR ...] [--html FILE]\n"
         "  amazons-match stats --pairs A,B,C,D,E [--sprt ELO0,ELO1]\n"
         "  amazons-match --help | --version\n";
  for (const auto group : {match_flags, engine_flags, sprt_flags, report_flags, stats_flags}) {
    out << '\n' << group();
  }
  return out.str();
}

std::vector<po::option> read_flags(const std::vector<std::string>& arguments,
                                   std::initializer_list<po::options_description> groups) {
  po::options_description known;
  for (const po::options_description& group : groups) known.add(group);
  try {
    const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    return po::command_line_parser(arguments).options(known).style(style).run().options;
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
}

std::optional<Sprt> sprt_of(const Flags& flags) {
  if (!flags.has("sprt")) {
    for (const std::string name : {"sprt-model", "alpha", "beta"}) {
      if (flags.has(name)) throw InputError("--" + name + " needs --sprt");
    }
    return std::nullopt;
  }
  const std::vector<std::string_view> bounds = flags.parts("sprt", ',', 2);
  Sprt sprt{parse_number(bounds[0], "sprt"), parse_number(bounds[1], "sprt")};
  if (flags.has("sprt-model")) {
    const auto model = std::ranges::find(kEloModelNames, flags.text("sprt-model"));
    if (model == kEloModelNames.end()) throw InputError("--sprt-model is normalized or logistic");
    sprt.model = static_cast<EloModel>(model - kEloModelNames.begin());
  }
  if (flags.has("alpha")) sprt.alpha = parse_number(flags.text("alpha"), "alpha");
  if (flags.has("beta")) sprt.beta = parse_number(flags.text("beta"), "beta");
  validate(sprt);
  return sprt;
}

// `given` is an --engine flag and the flags that belong to it.
EngineSettings engine_of(const std::vector<po::option>& given, const TimeControl& match_time) {
  EngineSettings engine = parse_engine_command(given[0].value[0]);
  Flags flags;
  for (const po::option& flag : given) {
    if (flag.string_key != "option") {
      flags.add(flag.string_key, flag.value);
      continue;
    }
    const std::string& text = flag.value[0];
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals == std::string::npos) {
      throw InputError("--option needs NAME=VALUE, not " + quote(text));
    }
    engine.options.emplace_back(text.substr(0, equals), text.substr(equals + 1));
  }
  engine.name = flags.text("name");
  engine.time = time_control_of(flags, "engine-");
  if (engine.time == TimeControl{}) engine.time = match_time;
  return engine;
}

Settings settings_of(const Flags& flags, const std::vector<std::vector<po::option>>& engines) {
  Settings settings;
  const TimeControl time = time_control_of(flags, "");
  for (const std::vector<po::option>& engine : engines) {
    settings.engines.push_back(engine_of(engine, time));
    if (settings.engines.back().protocol == Protocol::kBotzone) settings.size = kBotzoneSide;
  }
  name_engines(settings.engines);
  settings.sprt = sprt_of(flags);
  settings.games =
      flags.integer("games", settings.sprt ? kSprtGames : settings.games, 1, kMostGames);
  settings.size = flags.integer("size", settings.size, kMinStartSide, kMaxSide);
  settings.seed = flags.integer<std::uint64_t>("seed", settings.seed, 0, UINT64_MAX);
  settings.opening_plies =
      flags.integer("opening-plies", settings.opening_plies, 0, kMostOpeningPlies);
  if (flags.has("openings")) {
    flags.refuse_both("openings", "opening-plies");
    settings.openings =
        parse_openings(read_file(flags.text("openings"), kMostFileMebibytes), settings.size);
  }
  Patience& patience = settings.patience;
  patience.margin = Milliseconds(
      flags.integer<int>("margin", patience.margin.count(), 0, kLongestSeconds * 1000));
  if (flags.has("timeout")) {
    patience.timeout = parse_seconds(flags.text("timeout"), "timeout", 0.001);
  }
  settings.gauntlet = flags.has("gauntlet");
  settings.adjudicate = flags.has("adjudicate");
  settings.restart = flags.has("restart");
  if (flags.has("shard")) {
    const std::vector<std::string_view> parts = flags.parts("shard", '/', 2);
    const int count = parse_integer(parts[1], "N of --shard K/N", 1, kMostGames);
    settings.shard = {parse_integer(parts[0], "K of --shard K/N", 1, count), count};
  }
  validate(settings);
  return settings;
}

PlayCommand parse_play(const std::vector<std::string>& arguments) {
  const po::options_description for_one_engine = engine_flags();
  Flags run_flags;
  Flags flags;
  std::vector<std::vector<po::option>> engines;
  for (const po::option& flag :
       read_flags(arguments, {match_flags(), for_one_engine, sprt_flags()})) {
    const std::string& name = flag.string_key;
    if (name == "engine") {
      engines.push_back({flag});
    } else if (!name.empty() && for_one_engine.find_nothrow(name, false) != nullptr) {
      if (engines.empty()) throw InputError("--" + name + " must follow an --engine");
      engines.back().push_back(flag);
    } else {
      (name == "out" || name == "resume" || name == "concurrency" ? run_flags : flags)
          .add(flag.string_key, flag.value);
    }
  }
  PlayCommand command;
  command.run = {run_flags.text("out"), run_flags.has("resume"),
                 run_flags.integer("concurrency", 1, 1, 1024)};
  if (!command.run.resume || !engines.empty() || !flags.empty()) {
    command.settings = settings_of(flags, engines);
  }
  if (command.run.folder.empty()) throw InputError("a match needs --out DIR");
  return command;
}

ReportCommand parse_report(const std::vector<std::string>& arguments) {
  ReportCommand command;
  Flags flags;
  for (const po::option& flag : read_flags(arguments, {report_flags()})) {
    if (flag.string_key.empty()) {
      command.folders.emplace_back(flag.value[0]);
    } else {
      flags.add(flag.string_key, flag.value);
    }
  }
  if (command.folders.empty()) throw InputError("report needs the folder of a match");
  command.page = command.folders[0] / "report.html";
  if (flags.has("html")) command.page = flags.text("html");
  for (const char* kept : {".json", ".jsonl", ".sgf"}) {
    if (command.page.extension() == kept) {
      throw InputError("--html will not write over " + quote(command.page.string()));
    }
  }
  return command;
}

StatsCommand parse_stats(const std::vector<std::string>& arguments) {
  Flags flags;
  for (const po::option& flag : read_flags(arguments, {stats_flags(), sprt_flags()})) {
    flags.add(flag.string_key, flag.value);
  }
  const auto count = [](std::string_view text) {
    return parse_integer(text, "a count", 0, 1'000'000'000);
  };
  StatsCommand command;
  command.sprt = sprt_of(flags);
  if (flags.has("pairs") == flags.has("score")) throw InputError("stats needs --pairs or --score");
  if (flags.has("pairs")) {
    std::ranges::transform(flags.parts("pairs", ',', 5), command.counts.begin(), count);
  } else {
    if (command.sprt) throw InputError("--sprt needs --pairs");
    const std::vector<std::string_view> score = flags.parts("score", ',', 2);
    command.counts = {count(score[1]), 0, 0, 0, count(score[0])};
    command.games_per_trial = 1;
  }
  if (count_trials(command.counts) == 0) throw InputError("the counts are all zero");
  return command;
}

}  // namespace

Command parse_command_line(std::vector<std::string> arguments) {
  const auto has = [&](const char* word) { return std::ranges::count(arguments, word) > 0; };
  if (has("--help") || has("-h")) return PrintCommand{help_text()};
  if (has("--version")) return PrintCommand{"amazons-match " AMAZONS_VERSION "\n"};
  if (arguments.empty()) throw InputError("nothing to do: see --help");
  const std::string subcommand = arguments[0];
  if (subcommand != "report" && subcommand != "stats") return parse_play(arguments);
  arguments.erase(arguments.begin());
  if (subcommand == "report") return parse_report(arguments);
  return parse_stats(arguments);
}

}  // namespace amazons::match
