#include "protocol/cli/subcommands.hpp"

#include <iostream>
#include <limits>

#include "engine/support/text.hpp"
#include "protocol/analyze/analyze.hpp"
#include "protocol/analyze/convert.hpp"
#include "protocol/cli/bench.hpp"
#include "protocol/play/play.hpp"

namespace amazons {
namespace {

int number_flag(const FlagValues& flags, std::string_view name, int lowest, int highest,
                int otherwise) {
  const std::optional<std::string> text = flags.last(name);
  return text ? parse_integer(*text, name, lowest, highest) : otherwise;
}

int game_flag(const FlagValues& flags) {
  return number_flag(flags, "game", 1, std::numeric_limits<int>::max(), 0);
}

Job plan_bench(const std::string&, const FlagValues&, const Settings& settings) {
  return [session = std::make_shared<Session>(settings)] { run_bench(*session, std::cout); };
}

Job plan_play(const std::string&, const FlagValues& flags, const Settings& settings) {
  PlaySettings play;
  play.human = parse_human_colors(flags.last("color").value_or("white"));
  play.size = number_flag(flags, "size", kMinStartSide, kMaxSide, play.size);
  play.level = number_flag(flags, "level", 1, kMaxLevel, play.level);
  play.load_path = flags.last("load").value_or("");
  play.player = player_settings(settings);
  play.caps = search_caps(settings);
  return [play] { run_play(play, std::cin, std::cout); };
}

Job plan_analyze(const std::string& file, const FlagValues& flags, const Settings& settings) {
  const AnalyzeSettings analyze{file, flags.last("html").value_or(""), game_flag(flags),
                                player_settings(settings), search_caps(settings)};
  return [analyze] { run_analyze(analyze, std::cin, std::cout, std::cerr); };
}

Job plan_convert(const std::string& file, const FlagValues& flags, const Settings&) {
  const std::optional<std::string> format = flags.last("to");
  if (!format) throw InputError("convert needs --to FORMAT");
  const ConvertSettings convert{file, parse_record_format(*format), game_flag(flags)};
  return [convert] { run_convert(convert, std::cin, std::cout, std::cerr); };
}

}  // namespace

const std::vector<Subcommand>& all_subcommands() {
  const Flag game{"game", "N", "only the file's Nth game"};
  static const std::vector<Subcommand> subcommands{
      {"bench", false, "search fixed positions, and count the nodes", {}, plan_bench},
      {"play",
       false,
       "play in the terminal",
       {{"color", "NAME", "your side: white, black, or both for two people (default white)"},
        {"size", "N", "the board's side, from 4 to 10 (default 10)"},
        {"level", "N", "the opponent's strength, from 1 to " + std::to_string(kMaxLevel)},
        {"load", "FILE", "go on with a recorded game"}},
       plan_play},
      {"analyze",
       true,
       "score every move of a record, and mark the mistakes",
       {{"html", "OUT", "also write a page for stepping through the game"}, game},
       plan_analyze},
      {"convert",
       true,
       "write a record in another format",
       {{"to", "FORMAT", "moves, sgf, pgn, ccgc or fen"}, game},
       plan_convert},
  };
  return subcommands;
}

}  // namespace amazons
