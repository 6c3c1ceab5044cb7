#include "tools/train/calibration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "eval/evaluator.hpp"

namespace amazons::train {

void Calibration::add(const TrainingGame& game) {
  const std::size_t plies = game.turns.size();
  std::size_t first = plies;
  while (first > 0 && game.turns[first - 1].played == game.turns[first - 1].best) --first;
  Position position = game.start;
  for (std::size_t ply = 0; ply < plies; position = position.after(game.turns[ply++].played)) {
    if (ply < first) continue;
    const double chance = win_chance(game.turns[ply].score, position);
    const bool moves_at_end = (plies - ply) % 2 == 0;
    Cell& cell = cells_[std::min(static_cast<int>(chance * 10), 9)][ply * 3 / plies];
    ++cell.positions;
    cell.wins += moves_at_end == (game.outcome > Score()) ? 1 : 0;
    cell.chances += chance;
  }
  ++games_;
}

std::string Calibration::table() const {
  constexpr std::int64_t kFewestToJudge = 200;
  std::string text = fmt::format("{:7}{:>26}{:>26}{:>26}\nchance ", "", "first third",
                                 "second third", "last third");
  for (int third = 0; third < 3; ++third) text += "    positions   said   won";
  std::int64_t positions = 0;
  std::optional<double> largest_gap;
  for (int tenth = 0; tenth < 10; ++tenth) {
    text += fmt::format("\n{:.1f}-{:.1f}", tenth / 10.0, (tenth + 1) / 10.0);
    for (const Cell& cell : cells_[tenth]) {
      if (cell.positions == 0) {
        text += fmt::format("{:13}{:>7}{:>6}", 0, "-", "-");
        continue;
      }
      const auto count = static_cast<double>(cell.positions);
      const double said = cell.chances / count;
      const double won = static_cast<double>(cell.wins) / count;
      text += fmt::format("{:13}{:7.3f}{:6.3f}", cell.positions, said, won);
      positions += cell.positions;
      if (cell.positions >= kFewestToJudge)
        largest_gap = std::max(largest_gap.value_or(0), std::abs(said - won));
    }
  }
  return fmt::format("{}\n{} positions of {} games; largest gap in a cell of {} or more: {}\n",
                     text, positions, games_, kFewestToJudge,
                     largest_gap ? fmt::format("{:.3f}", *largest_gap) : "no such cell");
}

}  // namespace amazons::train
