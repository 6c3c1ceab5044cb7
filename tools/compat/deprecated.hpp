#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "eval/evaluator.hpp"
#include "search/player.hpp"

// What release 1.0.0 offered and the engine no longer uses. The old include paths bring it in.
namespace amazons {

[[deprecated("set Limits::root_moves")]] inline Report think_among(
    Player& player, const Evaluator& evaluator, const Position& position,
    std::span<const Move> moves, const Limits& limits, const OnProgress& on_progress) {
  const auto keeps_to_the_moves = [&](const Report& report) {
    return std::ranges::all_of(report.lines, [&](const Line& line) {
      return std::ranges::find(moves, line.moves.front()) != moves.end();
    });
  };
  Limits restricted = limits;
  restricted.root_moves.assign(moves.begin(), moves.end());
  Report report = player.think(position, restricted, [&](const Report& so_far) {
    if (on_progress && keeps_to_the_moves(so_far)) on_progress(so_far);
  });
  if (keeps_to_the_moves(report)) return report;

  // A player written against that release knows nothing of root_moves, so the evaluator chooses.
  std::vector<Score> scores(moves.size());
  evaluator.score_moves(position, moves, scores);
  report.lines.clear();
  for (std::size_t i = 0; i < moves.size(); ++i) report.lines.push_back({{moves[i]}, scores[i], 1});
  std::ranges::stable_sort(report.lines, std::greater(), &Line::score);
  report.lines.resize(std::min<std::size_t>(moves.size(), limits.lines));
  return report;
}

}  // namespace amazons
