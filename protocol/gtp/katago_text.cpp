#include "protocol/gtp/katago_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/movegen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "eval/explain.hpp"
#include "protocol/gtp/values.hpp"
#include "protocol/io/decimal.hpp"

namespace amazons {
namespace {

bool names_color(std::string_view word) {
  const std::string name = to_lower(word);
  return name == "b" || name == "w" || name == "black" || name == "white";
}

Duration parse_interval(std::string_view text) {
  constexpr double kHour = 360'000;
  const std::optional<double> centiseconds = read_decimal(text);
  if (!centiseconds || *centiseconds < 0 || *centiseconds > kHour) {
    throw InputError("the interval must be from 0 to 360000 centiseconds, not " + quote(text));
  }
  return std::chrono::milliseconds(std::lround(10 * std::max(*centiseconds, 1.0)));
}

// "allow" or "avoid", then COLOR SQUARE,SQUARE,... STEPS. Only the present turn can be restricted.
void restrict_moves(Arguments words, const StepGame& game, std::vector<Move>& moves) {
  if (words.size() < 4) throw InputError(fmt::format("{} needs COLOR SQUARES STEPS", words[0]));
  const std::size_t first = game.steps().size();
  // Some GUIs give the landing step the opponent's colour.
  const bool applies = parse_color(words[1]) == game.side_to_move() || first == 1;
  Bitboard named;
  for (const std::string_view text : split(words[2], ',')) {
    if (!text.empty() && to_lower(text) != "pass") named |= Bitboard(parse_go_square(text));
  }
  const auto steps = parse_integer<std::size_t>(words[3], "the number of steps", 1, 1'000'000'000);
  if (!applies) return;
  std::erase_if(moves, [&](Move move) {
    if (words[0] == "allow") return !named.contains(step_of(move, first));
    for (std::size_t step = first; step < std::min<std::size_t>(first + steps, 3); ++step) {
      if (named.contains(step_of(move, step))) return true;
    }
    return false;
  });
}

// An alpha-beta search has no visits or priors. GUIs rank candidates by them, so both halve from
// each candidate to the next. Visits fall even where a proof took no nodes.
std::string analysis_figures(AnalysisStyle style, Score score, double chance, std::uint64_t nodes,
                             std::size_t order, std::size_t count) {
  const double share = std::ldexp(0.5, -static_cast<int>(order));
  const std::uint64_t visits = (nodes >> (order + 1)) + count - order;
  if (style == AnalysisStyle::kLeela) {
    return fmt::format("visits {0} winrate {1} prior {2} lcb {1}", visits,
                       std::lround(chance * 10'000), std::lround(share * 10'000));
  }
  // In KataGo for Amazons, scoreMean is the chance of no result.
  return fmt::format(
      "visits {0} utility {1:.4f} winrate {2:.4f} scoreMean 0 scoreStdev 0 scoreLead {3} "
      "scoreSelfplay {3} prior {4:.4f} lcb {2:.4f} utilityLcb {1:.4f}",
      visits, 2 * chance - 1, chance, to_string(score), share);
}

std::string ownership_figures(const Position& position, Color viewpoint) {
  const auto owners = ownership(position);
  std::string text = " ownership";
  for (int rank = position.size().height - 1; rank >= 0; --rank) {
    for (int file = 0; file < position.size().width; ++file) {
      const double white = owners[Square(file, rank).index()];
      text += fmt::format(" {:.2f}", viewpoint == Color::kWhite ? white : 0 - white);
    }
  }
  return text;
}

}  // namespace

AnalysisRequest parse_analysis(AnalysisRequest request, Arguments words, const StepGame& game) {
  if (!words.empty() && names_color(words[0])) words = words.subspan(1);
  if (!words.empty() && read_decimal(words[0])) {
    request.interval = parse_interval(words[0]);
    words = words.subspan(1);
  }
  const bool can_move = game.next_squares().any();
  if (can_move) {
    request.moves = game.steps().empty() ? legal_moves(game.position()) : game.completions();
  }
  std::size_t most = kMaxSide * kMaxSide;
  while (!words.empty()) {
    const std::string_view key = words[0];
    const std::string_view value = words.size() > 1 ? words[1] : "";
    const bool is_restriction = key == "allow" || key == "avoid";
    if (is_restriction) {
      restrict_moves(words, game, request.moves);
    } else if (key == "interval") {
      request.interval = parse_interval(value);
    } else if (key == "minmoves") {
      request.candidates = std::max<std::size_t>(request.candidates, parse_gtp_count(value, key));
    } else if (key == "maxmoves") {
      most = std::max(parse_gtp_count(value, key), 1);
    } else if (value != "true" && value != "false") {
      // Any switch passes, as GUIs ask for figures such as pvVisits and do without them.
      throw InputError("syntax error: cannot read " + quote(join(words)));
    } else if (key == "ownership") {
      request.with_ownership = value == "true";
    }
    words = words.subspan(is_restriction ? 4 : 2);
  }
  request.candidates = std::min(request.candidates, most);
  if (can_move && request.moves.empty()) throw InputError("allow and avoid leave no move");
  return request;
}

std::string analysis_line(const AnalysisRequest& request, const StepGame& game,
                          const StepCandidates& candidates, std::uint64_t nodes) {
  const Color viewpoint = request.viewpoint.value_or(game.side_to_move());
  const bool is_mover = viewpoint == game.side_to_move();
  std::string text;
  Score ceiling = kMaxScore;
  const std::size_t count = std::min(candidates.lines().size(), request.candidates);
  for (std::size_t order = 0; order < count; ++order) {
    Line line = candidates.lines()[order];
    // A longer search had this square to choose from, and preferred the one before.
    if (!line.proved) line.score = std::max(std::min(line.score, ceiling), line.lower);
    ceiling = line.score;
    const double chance = win_chance(line, game.position());
    text += fmt::format("{}info move {} {} order {} pv", order > 0 ? " " : "",
                        to_go_text(step_of(line.moves[0], candidates.step())),
                        analysis_figures(request.style, is_mover ? line.score : -line.score,
                                         is_mover ? chance : 1 - chance, nodes, order, count),
                        order);
    for (std::size_t step = candidates.step(); step < 3 * line.moves.size(); ++step) {
      text += ' ' + to_go_text(step_of(line.moves[step / 3], step % 3));
    }
  }
  return request.with_ownership ? text + ownership_figures(game.shown_position(), viewpoint) : text;
}

}  // namespace amazons
