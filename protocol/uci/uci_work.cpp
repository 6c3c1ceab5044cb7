#include "protocol/uci/uci_work.hpp"

#include <fmt/core.h>

#include <cmath>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/perft.hpp"
#include "engine/support/text.hpp"
#include "protocol/bench/report.hpp"
#include "protocol/io/diagram.hpp"

namespace amazons {
namespace {

constexpr int kMaxMultiPv = 256;

std::uint64_t stoppable_perft(const Position& position, int depth, const std::stop_token& stop) {
  if (depth <= 2) return perft(position, depth);
  std::uint64_t count = 0;
  for (const Move move : legal_moves(position)) {
    if (stop.stop_requested()) throw InputError("perft was stopped");
    count += stoppable_perft(position.after(move), depth - 1, stop);
  }
  return count;
}

// Scripts send "quit" right behind their perft, so it ends only a count that could take minutes.
std::uint64_t count_for_go(const Position& position, int depth, const UciSignals& signals) {
  const bool is_long = std::pow(static_cast<double>(perft(position, 1)), depth) > 1e11;
  return stoppable_perft(position, depth, is_long ? signals.stop_or_quit : signals.stop);
}

std::string best_move_line(const Report& report, bool name_reply) {
  if (report.lines.empty()) return "bestmove (none)";
  const std::vector<Move>& moves = report.lines.front().moves;
  return "bestmove " + to_uci(moves[0]) +
         (name_reply && moves.size() > 1 ? " ponder " + to_uci(moves[1]) : "");
}

// The words are the flags of `amazons bench`, with or without their dashes.
BenchRequest parse_bench(Arguments words, Settings settings) {
  BenchRequest request;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view name = words[i].substr(words[i].starts_with("--") ? 2 : 0);
    const auto value = [&] { return ++i < words.size() ? words[i] : ""; };
    if (name == "json") {
      request.as_json = true;
    } else if (name == "repeat") {
      request.repeats = parse_integer(value(), name, 1, kMaxBenchRepeats);
    } else if (name == "depth" || name == "nodes" || name == "movetime") {
      find_option(name).set(settings, value());
    } else if (name == "positions") {
      request.positions = load_bench_positions(unquote(join(words.subspan(i + 1))));
      break;
    } else {
      throw InputError("bench takes depth, nodes, movetime, repeat, json and positions, not " +
                       quote(words[i]));
    }
  }
  request.limits = bench_limits(settings);
  return request;
}

}  // namespace

void UciWork::greet(const std::string& greeting) const {
  std::string text = fmt::format(
      "id name {} " AMAZONS_VERSION "\nid author the Amazons developers\n", kEngineName);
  for (const Option& option : all_options()) {
    if (option.scope == Option::Scope::kStart) continue;
    text += uci_option_line(option, session_.settings()) + '\n';
  }
  channel_.write(
      fmt::format("{}option name MultiPV type spin default 1 min 1 max {}\n"
                  "option name Clear Hash type button\n"
                  "option name UCI_Variant type combo default amazons var amazons\n{}ok\n",
                  text, kMaxMultiPv, greeting));
}

void UciWork::show_board() const {
  channel_.write_line(draw_position(session_.position()) + "Fen: " + to_fen(session_.position()));
}

void UciWork::answer_query(const std::string& question) const {
  const bool is_over = session_.position().is_over();
  const bool is_white = session_.position().side_to_move() == Color::kWhite;
  if (question == "p1turn") return channel_.write_line(fmt::format("response {}", is_white));
  if (question == "gameover") return channel_.write_line(fmt::format("response {}", is_over));
  if (question != "result") throw InputError("query needs p1turn, gameover or result");
  channel_.write_line(!is_over ? "response none" : is_white ? "response p2win" : "response p1win");
}

void UciWork::complain(const std::string& problem) const {
  channel_.write_line("info string error: " + problem);
}

void UciWork::set_option(const std::string& name, const std::string& value) {
  if (name == "multipv") {
    multi_pv_ = parse_integer(value, "MultiPV", 1, kMaxMultiPv);
  } else if (name == "clear hash") {
    session_.forget_searches();
  } else if (name != "uci_variant") {
    session_.set_option(name == "skill level" ? "skill" : name, value == "<empty>" ? "" : value);
  } else if (to_lower(value) != "amazons") {
    throw InputError("the only variant is amazons, not " + quote(value));
  }
}

std::string UciWork::go(Arguments words, const UciSignals& signals, bool is_ugi) {
  const Position& position = session_.position();
  const GoCommand command = parse_go(words, position, search_caps(session_.settings()));
  for (const std::string& problem : command.problems) complain(problem);
  if (command.perft_depth) {
    return fmt::format("Nodes searched: {}", count_for_go(position, *command.perft_depth, signals));
  }
  try {
    const Report report = search(command, signals);
    // cutegames waits for ever if bestmove has a third word.
    return uci_info_lines(report) + best_move_line(report, session_.settings().ponder && !is_ugi);
  } catch (const std::exception& error) {
    complain(describe(error));
    if (signals.release.valid()) signals.release.wait();
    const std::vector<Move> moves = command.among.empty() ? legal_moves(position) : command.among;
    return "bestmove " + (moves.empty() ? "(none)" : to_uci(moves.front()));
  }
}

Report UciWork::search(const GoCommand& command, const UciSignals& signals) {
  const auto show = [this](const Report& report) { channel_.write(uci_info_lines(report)); };
  const auto directed = [&](Limits limits, const std::stop_token& stop) {
    limits.lines = multi_pv_;
    limits.root_moves = command.among;
    limits.stop_token = stop;
    return limits;
  };
  Limits limits = directed(command.caps, signals.stop_or_quit);
  if (signals.release.valid()) {
    Report report = session_.think(session_.position(), directed({}, signals.released), show);
    // After a ponderhit the clock runs, and a second search inherits the hash table.
    limits.start = signals.release.get();
    if (!limits.start) return report;
  }
  const Color color = session_.position().side_to_move();
  const bool keeps_own_clock = session_.settings().game_milliseconds > 0;
  if (command.clock || !keeps_own_clock) session_.set_clock(color, command.clock);
  return session_.think_on_clock(color, limits, show);
}

void UciWork::bench(Arguments words, const std::stop_token& stop) {
  BenchRequest request = parse_bench(words, session_.settings());
  request.limits.stop_token = stop;
  report_bench(session_, request, [&](const std::string& lines) { channel_.write_line(lines); });
}

}  // namespace amazons
