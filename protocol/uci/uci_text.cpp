#include "protocol/uci/uci_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "engine/notation/moves.hpp"
#include "engine/notation/setup.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/decimal.hpp"

namespace amazons {
namespace {

constexpr std::array<std::string_view, 14> kGoNumbers{
    "wtime", "btime",     "p1time",   "p2time", "winc",  "binc",  "p1inc",
    "p2inc", "movestogo", "movetime", "depth",  "nodes", "perft", "mate"};

template <typename Integer>
Integer rounded_into(double value, Integer lowest, Integer highest) {
  return static_cast<Integer>(
      std::clamp(std::round(value), static_cast<double>(lowest), static_cast<double>(highest)));
}

template <typename T>
void tighten(std::optional<T>& cap, T value) {
  cap = std::min(value, cap.value_or(value));
}

struct GoClocks {
  ByColor<std::optional<Duration>> left;
  ByColor<Duration> increment;
  int moves_to_go = 0;

  std::optional<GameClock> of(Color color) const {
    if (!left[color]) return std::nullopt;
    if (moves_to_go > 0) return GameClock({.period = *left[color], .period_moves = moves_to_go});
    return GameClock({.main_time = *left[color], .increment = increment[color]});
  }
};

// "mate" needs nothing, as every search looks for the win.
void read_go_number(std::string_view name, double value, GoCommand& go, GoClocks& clocks) {
  // Managers that let an engine overstep send a negative time.
  const Duration time = std::chrono::milliseconds(rounded_into(value, 0, kMaxMilliseconds));
  const Color color =
      name.starts_with('w') || name.starts_with("p1") ? Color::kWhite : Color::kBlack;
  if (name == "movetime") {
    tighten(go.caps.max_time, time);
  } else if (name.ends_with("time")) {
    clocks.left[color] = time;
  } else if (name.ends_with("inc")) {
    clocks.increment[color] = time;
  } else if (name == "movestogo") {
    clocks.moves_to_go = rounded_into(value, 0, std::numeric_limits<int>::max());
  } else if (name == "depth") {
    tighten(go.caps.depth, rounded_into(value, 1, kMaxDepth));
  } else if (name == "nodes") {
    tighten(go.caps.nodes, rounded_into<std::uint64_t>(value, 1, std::uint64_t{1} << 63));
  } else if (name == "perft") {
    if (value != rounded_into(value, 0, kMaxDepth)) {
      throw InputError(fmt::format("perft must be a whole number from 0 to {}", kMaxDepth));
    }
    go.perft_depth = static_cast<int>(value);
  }
}

void read_search_move(std::string_view word, const Position& position, std::vector<Move>& moves) {
  const Move move = parse_move(word);
  Game(position).play(move);  // to say why, if it is illegal
  if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
}

std::string uci_score(const Line& line) {
  if (line.plies_to_end) {
    const int plies = *line.plies_to_end;
    return fmt::format("mate {}", line.is_proved_win() ? (plies + 1) / 2 : -plies / 2);
  }
  // variantfishtest takes a score of 0 for a draw, and there are none.
  return fmt::format("cp {}", line.score == Score() ? 1 : line.score.hundredths());
}

}  // namespace

GoCommand parse_go(Arguments words, const Position& position, const Limits& caps) {
  constexpr std::size_t kMostProblems = 10;
  GoCommand go;
  go.caps = caps;
  GoClocks clocks;
  bool is_restricted = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    try {
      if (word == "infinite") {
        go.infinite = true;
      } else if (word == "ponder") {
        go.ponder = true;
      } else if (word == "searchmoves") {
        is_restricted = true;
      } else if (std::ranges::count(kGoNumbers, word) > 0) {
        const std::optional<double> value = read_decimal(i + 1 < words.size() ? words[i + 1] : "");
        if (!value) throw InputError(fmt::format("{} needs a number", word));
        ++i;
        read_go_number(word, *value, go, clocks);
      } else if (is_restricted) {
        read_search_move(word, position, go.among);
      } else {
        throw InputError("go has no " + quote(word));
      }
    } catch (const InputError& error) {
      if (go.problems.size() < kMostProblems) go.problems.emplace_back(error.what());
    }
  }
  go.clock = clocks.of(position.side_to_move());
  return go;
}

Game parse_uci_position(Arguments words) {
  if (words.empty() || (words[0] != "startpos" && words[0] != "fen")) {
    throw InputError("position needs startpos or fen, then optionally moves");
  }
  return parse_setup(join(words.subspan(words[0] == "fen" ? 1 : 0)));
}

std::string uci_info_lines(const Report& report) {
  if (report.lines.empty()) return "info depth 0 score mate 0 time 0\n";
  const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(report.elapsed);
  std::string text;
  int rank = 0;
  for (const Line& line : report.lines) {
    text += fmt::format("info depth {} multipv {} score {} nodes {} nps {} time {} pv", line.depth,
                        ++rank, uci_score(line), report.nodes,
                        nodes_per_second(report.nodes, report.elapsed), time.count());
    for (const Move move : line.moves) text += ' ' + to_uci(move);
    text += '\n';
  }
  return text;
}

std::string uci_option_line(const Option& option, const Settings& settings) {
  // GUIs look for Hash, Threads, Ponder and Skill Level with their capitals.
  std::string line = "option name ";
  line += static_cast<char>(option.name[0] - 'a' + 'A');
  line += option.name.substr(1);
  if (option.name == "skill") line += " Level";
  const std::string value = option.get(settings);
  switch (option.type) {
    case Option::Type::kSwitch:
      return line + " type check default " + value;
    case Option::Type::kNumber:
      return fmt::format("{} type spin default {} min {} max {}", line, value, option.lowest,
                         std::min<std::uint64_t>(option.highest, std::numeric_limits<int>::max()));
    case Option::Type::kChoice:
      return line + " type combo default " + value + " var " + join(option.choices, " var ");
    case Option::Type::kText:
      break;
  }
  return line + " type string default " + (value.empty() ? "<empty>" : value);
}

}  // namespace amazons
