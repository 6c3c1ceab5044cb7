#include <algorithm>
#include <cmath>
#include <mutex>
#include <thread>

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "protocol/gtp/steps.hpp"

namespace amazons {
namespace {

enum class AnalysisStyle : std::uint8_t { kLeela, kKataGo };

constexpr int kAnalysisLines = 8;

// An alpha-beta search has no visits or priors. GUIs rank candidates by them, so both halve from
// each candidate to the next.
std::string analysis_figures(AnalysisStyle style, Score score, std::uint64_t nodes, int order) {
  const double chance = win_chance(score);
  const double share = std::ldexp(0.5, -order);
  const std::string visits = "visits " + std::to_string((nodes >> (order + 1)) + 1);
  if (style == AnalysisStyle::kLeela) {
    const std::string rate = std::to_string(std::lround(chance * 10'000));
    return visits + " winrate " + rate + " prior " + std::to_string(std::lround(share * 10'000)) +
           " lcb " + rate;
  }
  const std::string rate = format_fixed(chance, 4);
  const std::string utility = format_fixed(2 * chance - 1, 4);
  // In KataGo for Amazons, scoreMean is the chance of no result.
  return visits + " utility " + utility + " winrate " + rate +
         " scoreMean 0 scoreStdev 0 scoreLead " + to_string(score) + " scoreSelfplay " +
         to_string(score) + " prior " + format_fixed(share, 4) + " lcb " + rate + " utilityLcb " +
         utility;
}

// Candidates are single steps: the best line through each square stands for it.
std::string analysis_line(AnalysisStyle style, const Report& report, std::size_t steps_played) {
  std::string text;
  Bitboard listed;
  for (const Line& line : report.lines) {
    const Square next = step_of(line.moves.front(), steps_played);
    if (listed.contains(next)) continue;
    const int order = listed.count();
    listed |= Bitboard(next);
    text += (order > 0 ? " info move " : "info move ") + to_go_text(next) + ' ' +
            analysis_figures(style, line.score, report.nodes, order) + " order " +
            std::to_string(order) + " pv";
    for (std::size_t step = steps_played; step < 3 * line.moves.size(); ++step) {
      text += ' ' + to_go_text(step_of(line.moves[step / 3], step % 3));
    }
  }
  return text;
}

// From "[COLOR] [CENTISECONDS] [KEY VALUE ...]", where only the key "interval" matters.
std::chrono::milliseconds analysis_interval(Arguments words) {
  const auto is_number = [](std::string_view word) { return is_digit(word[0]); };
  const auto key = std::ranges::find(words, "interval");
  std::string_view text = "100";
  if (key != words.end()) {
    text = key + 1 != words.end() ? key[1] : "";
  } else if (!words.empty() && is_number(words[0])) {
    text = words[0];
  } else if (words.size() > 1 && words[0].size() <= 5 && is_number(words[1])) {
    text = words[1];
  }
  return std::chrono::milliseconds(10 * std::max(parse_integer(text, "interval", 0, 360'000), 1));
}

// The search says something only when it has news, while a GUI wants a line each interval.
void stream_analysis(const StepGame& game, Session& session, AnalysisStyle style,
                     std::chrono::milliseconds interval, Channel& channel,
                     const std::atomic<bool>& stop) {
  if (game.next_squares().none()) return;
  std::mutex mutex;
  std::string latest;
  const auto keep = [&](const Report& report) {
    const std::lock_guard lock(mutex);
    latest = analysis_line(style, report, game.steps().size());
  };
  Background ticker;
  ticker.start([&](const std::atomic<bool>& done) {
    auto due = std::chrono::steady_clock::now() + interval;
    for (; !done; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
      const std::lock_guard lock(mutex);
      if (latest.empty() || std::chrono::steady_clock::now() < due) continue;
      channel.write_line(latest);
      due = std::chrono::steady_clock::now() + interval;
    }
  });
  Limits limits;
  limits.lines = kAnalysisLines;
  limits.stop = &stop;
  keep(session.think(session.position(), limits, keep, game.completions()));
  while (!stop) std::this_thread::sleep_for(std::chrono::milliseconds(2));
  ticker.stop();
  channel.write_line(latest);
}

std::string square_or_pass(Square square) { return square.exists() ? to_go_text(square) : "pass"; }

std::string generate_or_pass(StepGame& game, const OnProgress& on_progress = {}) {
  const Square square = game.generate(on_progress);
  if (!square.exists()) game.give_up();
  return square_or_pass(square);
}

Command analyze_command(std::string_view name, const StepGame& game, AnalysisStyle style) {
  return {name, "[COLOR] [CENTISECONDS...]", "show candidates until the next command",
          [&game, style](Session& session, Arguments words) {
            Reply reply;
            reply.ends_at_next_line = true;
            reply.stream = [&game, &session, style, interval = analysis_interval(words)](
                               Channel& channel, const std::atomic<bool>& stop) {
              stream_analysis(game, session, style, interval, channel, stop);
            };
            return reply;
          }};
}

Command genmove_analyze_command(std::string_view name, StepGame& game, AnalysisStyle style) {
  return {name, "[COLOR] [CENTISECONDS...]", "show candidates, then play one step",
          [&game, style](Session&, Arguments) {
            Reply reply;
            reply.stream = [&game, style](Channel& channel, const std::atomic<bool>&) {
              const auto show = [&](const Report& report) {
                channel.write_line(analysis_line(style, report, game.steps().size()));
              };
              channel.write_line("play " + generate_or_pass(game, show));
            };
            return reply;
          }};
}

// Colours are checked for spelling only: the middle step of a turn carries the opponent's.
void check_colors(Arguments words) {
  for (const std::string_view word : words) parse_color(word);
}

// All of the steps, or none.
Reply play_katago_steps(StepGame& game, Arguments squares) {
  std::size_t played = 0;
  try {
    for (; played < squares.size(); ++played) {
      if (to_lower(squares[played]) == "pass") {
        game.give_up();
      } else {
        game.play(parse_go_square(squares[played]));
      }
    }
  } catch (const InputError&) {
    for (; played > 0; --played) game.undo();
    throw;
  }
  return {};
}

std::vector<Command> katago_commands(StepGame& game) {
  const auto play = [&game](Session&, Arguments words) {
    check_colors(words.first(words.size() - 1));
    return play_katago_steps(game, words.last(1));
  };
  const auto play_turn = [&game](Session&, Arguments words) {
    return play_katago_steps(game, words);
  };
  const auto generate = [&game](Session&, Arguments words) {
    check_colors(words);
    return generate_or_pass(game);
  };
  const auto suggest = [&game](Session&, Arguments words) {
    check_colors(words);
    return square_or_pass(game.suggest());
  };
  const auto generate_turn = [&game](Session&, Arguments words) {
    check_colors(words);
    std::string last = generate_or_pass(game);
    while (last != "pass" && !game.steps().empty()) last = generate_or_pass(game);
    return last;
  };
  return {
      // GUIs choose their analysis command by this name.
      {"name", "", "the name of the dialect",
       [](Session&, Arguments) { return std::string("KataGo"); }},
      {"play", "[COLOR] SQUARE", "play one step; the colour is ignored", play},
      {"play3", "FROM TO ARROW", "play a whole turn", play_turn},
      {"p", "FROM TO ARROW", "the same as play3", play_turn},
      {"genmove", "[COLOR]", "choose and play one step", generate},
      {"reg_genmove", "[COLOR]", "choose one step without playing it", suggest},
      {"genmove3", "[COLOR]", "finish the turn, and name its last square", generate_turn},
      {"g", "[COLOR]", "the same as genmove3", generate_turn},
      analyze_command("lz-analyze", game, AnalysisStyle::kLeela),
      analyze_command("kata-analyze", game, AnalysisStyle::kKataGo),
      genmove_analyze_command("lz-genmove_analyze", game, AnalysisStyle::kLeela),
      genmove_analyze_command("kata-genmove_analyze", game, AnalysisStyle::kKataGo),
  };
}

}  // namespace

void serve_gtp_katago(Session& session, Channel& channel) {
  StepGame game(session);
  CommandTable table = step_commands(game);
  table.add(katago_commands(game));
  serve_commands(std::move(table), session, channel);
}

}  // namespace amazons
