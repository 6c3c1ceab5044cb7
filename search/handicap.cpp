#include "search/handicap.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <vector>

#include "engine/support/random.hpp"
#include "search/players.hpp"

namespace amazons {
namespace {

struct SkillLevel {
  int nodes;
  int lines;
  int temperature;  // in hundredths of a square
  int lapses;
};

// Found by matches between neighbours. Each step is a ratio of temperatures or of nodes.
constexpr std::array<SkillLevel, kMaxSkill - 1> kSkillLevels{{
    {0, 128, 800, 100}, {0, 96, 530, 100}, {0, 80, 355, 100}, {0, 64, 250, 100}, {0, 58, 197, 100},
    {0, 52, 162, 87},   {0, 46, 134, 66},  {0, 40, 110, 45},  {0, 32, 88, 24},   {0, 27, 70, 8},
    {0, 20, 54, 0},     {0, 15, 40, 0},    {0, 10, 26, 0},    {0, 3, 7, 0},      {200, 2, 9, 0},
    {300, 2, 7, 0},     {460, 2, 6, 0},    {740, 2, 5, 0},    {1200, 2, 5, 0},
}};
constexpr int kVarietyLines = 6;  // each further line costs depth

// Even the higher levels vary their first moves, where that costs little and a repeat is noticed.
Handicap loosened_in_opening(Handicap handicap, const Position& position) {
  constexpr int kOpeningArrows = 6;
  constexpr Score kOpeningTemperature{20};
  if (handicap.temperature == Score() || position.arrows().count() >= kOpeningArrows)
    return handicap;
  handicap.lines = std::max(handicap.lines, kVarietyLines);
  handicap.temperature = std::max(handicap.temperature, kOpeningTemperature);
  return handicap;
}

bool has_lapse(const Handicap& handicap, std::uint64_t seed, const Position& position) {
  return static_cast<int>(Random(~seed, position.hash()).below(100)) < handicap.lapses;
}

// The highest score wins once each has had its luck added. Luck with Gumbel's distribution gives
// the odds that the temperature promises. Only in a lapse may a player give up a proved win or
// walk into a proved loss, and never for the sake of variety.
std::ptrdiff_t pick_line(const Handicap& handicap, std::uint64_t seed, const Position& position,
                         const std::vector<Line>& lines) {
  const bool is_lapse = has_lapse(handicap, seed, position);
  std::ptrdiff_t picked = 0;
  double highest = -HUGE_VAL;
  for (std::ptrdiff_t i = 0; i < std::min<std::ptrdiff_t>(std::ssize(lines), handicap.lines); ++i) {
    const Line& line = lines[i];
    const bool is_proved_worse = line.is_proved_win() != lines.front().is_proved_win() ||
                                 line.is_proved_loss() != lines.front().is_proved_loss();
    if (is_proved_worse && !is_lapse) break;
    Random luck(seed, position.after(line.moves.front()).hash());
    const double gumbel = -std::log2(-std::log(std::max(luck.fraction(), 1e-9)));
    const double value = line.score.squares() + handicap.temperature.squares() * gumbel +
                         (is_proved_worse ? 0 : handicap.variety.squares() * luck.fraction());
    if (value <= highest) continue;
    highest = value;
    picked = i;
  }
  return picked;
}

}  // namespace

Handicap handicap_for(int skill, Score variety) {
  assert(skill >= 1 && skill <= kMaxSkill && variety >= Score());
  if (skill == kMaxSkill) return {std::nullopt, variety > Score() ? kVarietyLines : 1, {}, variety};
  const SkillLevel& level = kSkillLevels[skill - 1];
  return {static_cast<std::uint64_t>(level.nodes), level.lines, Score(level.temperature), variety,
          level.lapses};
}

Report HandicappedPlayer::think(const Position& position, const Limits& limits,
                                const OnProgress& on_progress) {
  if (position.is_over()) return {};
  Limits own = limits;
  if (handicap_.nodes == 0U) {
    own.depth = 1;
  } else if (handicap_.nodes) {
    own.nodes = std::min(*handicap_.nodes, limits.nodes.value_or(*handicap_.nodes));
  }
  if (position.is_separated() && !has_lapse(handicap_, seed_, position))
    return player_->think(position, own, on_progress);

  const Handicap handicap = loosened_in_opening(handicap_, position);
  own.lines = std::max(limits.lines, handicap.lines);
  const auto with_pick_first = [&](Report report) {
    const auto picked = report.lines.begin() + pick_line(handicap, seed_, position, report.lines);
    std::rotate(report.lines.begin(), picked, picked + 1);
    report.lines.resize(std::min<std::size_t>(report.lines.size(), std::max(limits.lines, 1)));
    return report;
  };
  OnProgress relay;
  if (on_progress) relay = [&](const Report& report) { on_progress(with_pick_first(report)); };
  return with_pick_first(player_->think(position, own, relay));
}

}  // namespace amazons
