#include "protocol/uci/uci_text.hpp"

#include <algorithm>
#include <limits>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

// Managers that let an engine overstep send a negative time.
Duration parse_uci_time(std::string_view text, std::string_view name) {
  using Wide = std::numeric_limits<std::int64_t>;
  return std::chrono::milliseconds(std::clamp<std::int64_t>(
      parse_integer(text, name, Wide::min(), Wide::max()), 0, kMaxMilliseconds));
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

void read_go_value(std::string_view name, std::string_view value, GoCommand& go, GoClocks& clocks) {
  constexpr int kAny = std::numeric_limits<int>::max();
  const Color color =
      name.starts_with('w') || name.starts_with("p1") ? Color::kWhite : Color::kBlack;
  if (name == "wtime" || name == "btime" || name == "p1time" || name == "p2time") {
    clocks.left[color] = parse_uci_time(value, name);
  } else if (name == "winc" || name == "binc" || name == "p1inc" || name == "p2inc") {
    clocks.increment[color] = parse_uci_time(value, name);
  } else if (name == "movestogo") {
    clocks.moves_to_go = parse_integer(value, name, 0, kAny);
  } else if (name == "movetime") {
    tighten(go.caps.max_time, parse_uci_time(value, name));
  } else if (name == "depth") {
    tighten(go.caps.depth, std::min(parse_integer(value, name, 1, kAny), kMaxDepth));
  } else if (name == "nodes") {
    tighten(go.caps.nodes, parse_integer<std::uint64_t>(value, name, 1, ~std::uint64_t{0}));
  } else if (name == "perft") {
    go.perft_depth = parse_integer(value, name, 0, kMaxDepth);
  } else if (name != "mate") {  // every search looks for the win anyway
    throw InputError("go has no " + quote(name));
  }
}

// A move starts with a square, which no keyword does.
bool starts_with_square(std::string_view word) {
  return word.size() > 1 && word[0] != 'p' && is_digit(word[1]);
}

// Returns how many of the words are moves.
std::size_t read_search_moves(Arguments words, const Position& position, std::vector<Move>& moves) {
  std::size_t count = 0;
  for (; count < words.size() && starts_with_square(words[count]); ++count) {
    const Move move = parse_move(words[count]);
    Game(position).play(move);  // to say why, if it is illegal
    if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
  }
  return count;
}

}  // namespace

GoCommand parse_go(Arguments words, const Position& position, const Limits& caps) {
  GoCommand go;
  go.caps = caps;
  GoClocks clocks;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view name = words[i];
    if (name == "infinite") {
      go.infinite = true;
    } else if (name == "ponder") {
      go.ponder = true;
    } else if (name == "searchmoves") {
      i += read_search_moves(words.subspan(i + 1), position, go.among);
    } else {
      read_go_value(name, ++i < words.size() ? words[i] : "", go, clocks);
    }
  }
  go.clock = clocks.of(position.side_to_move());
  return go;
}

Game parse_uci_position(Arguments words) {
  const auto moves = std::ranges::find(words, "moves");
  const Arguments setup(words.begin(), moves);
  const bool is_start = setup.size() == 1 && setup[0] == "startpos";
  if (!is_start && (setup.empty() || setup[0] != "fen")) {
    throw InputError("position needs startpos or fen, then optionally moves");
  }
  Game game(is_start ? Position::start() : parse_fen(join(setup.subspan(1))));
  for (const std::string_view text : words.subspan(std::min(setup.size() + 1, words.size()))) {
    try {
      game.play(parse_move(text));
    } catch (const InputError& error) {
      throw InputError("move " + std::to_string(game.turns().size() + 1) + ": " + error.what());
    }
  }
  return game;
}

std::string uci_info_lines(const Report& report) {
  if (report.lines.empty()) return "info depth 0 score mate 0 time 0\n";
  const auto microseconds = static_cast<std::uint64_t>(report.elapsed.count());
  const std::string effort = " nodes " + std::to_string(report.nodes) + " nps " +
                             std::to_string(nodes_per_second(report.nodes, report.elapsed)) +
                             " time " + std::to_string(microseconds / 1000);
  std::string text;
  int rank = 0;
  for (const Line& line : report.lines) {
    // variantfishtest takes a score of 0 for a draw, and there are none.
    const int score = line.score == Score() ? 1 : line.score.hundredths();
    text += "info depth " + std::to_string(line.depth) + " multipv " + std::to_string(++rank) +
            " score cp " + std::to_string(score) + effort + " pv";
    for (const Move move : line.moves) text += ' ' + to_uci(move);
    text += '\n';
  }
  return text;
}

std::string uci_option_line(const Option& option, const Settings& settings) {
  // GUIs look for Hash, Threads and Ponder with their capitals.
  std::string line = "option name ";
  line += static_cast<char>(option.name[0] - 'a' + 'A');
  line += option.name.substr(1);
  const std::string value = option.get(settings);
  switch (option.type) {
    case Option::Type::kSwitch:
      return line + " type check default " + value;
    case Option::Type::kNumber:
      return line + " type spin default " + value + " min " + std::to_string(option.lowest) +
             " max " +
             std::to_string(
                 std::min<std::uint64_t>(option.highest, std::numeric_limits<int>::max()));
    case Option::Type::kChoice:
      return line + " type combo default " + value + " var " + join(option.choices, " var ");
    case Option::Type::kText:
      break;
  }
  return line + " type string default " + (value.empty() ? "<empty>" : value);
}

}  // namespace amazons
