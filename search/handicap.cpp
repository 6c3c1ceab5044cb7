#include "search/handicap.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "engine/support/random.hpp"

namespace amazons {
namespace {

// A level counts nodes and not time, so that it is the same on every machine.
struct SkillLevel {
  std::uint64_t nodes;  // 0 is a glance at the position after each move
  int lines;            // how many of the best moves it weighs
  Score error;          // the most by which it overrates one of them
};

constexpr std::array<SkillLevel, kMaxSkill - 1> kSkillLevels{{
    {0, 256, Score(4000)}, {0, 192, Score(2400)}, {0, 128, Score(1600)}, {0, 96, Score(1200)},
    {0, 64, Score(900)},   {0, 48, Score(700)},   {0, 32, Score(500)},   {0, 24, Score(380)},
    {0, 16, Score(280)},   {0, 12, Score(200)},   {0, 8, Score(130)},    {0, 4, Score(60)},
    {400, 3, Score(60)},   {700, 3, Score(50)},   {1100, 3, Score(40)},  {1700, 3, Score(35)},
    {2600, 3, Score(30)},  {4000, 3, Score(25)},  {6000, 3, Score(20)},
}};

// Each further line costs depth.
constexpr int kVarietyLines = 6;

}  // namespace

HandicappedPlayer::HandicappedPlayer(std::unique_ptr<Player> player, const PlayerSettings& settings)
    : player_(std::move(player)),
      skill_(settings.skill),
      variety_(settings.variety),
      seed_(settings.seed) {
  assert(skill_ >= 1 && skill_ <= kMaxSkill && variety_ >= Score());
}

Report HandicappedPlayer::think(const Position& position, const Limits& limits,
                                const OnProgress& on_progress) {
  if (position.is_over()) return {};
  Limits own = limits;
  // Nobody wastes their own territory for the sake of it.
  const bool is_contested = !position.is_separated();
  if (is_contested && variety_ > Score()) own.lines = std::max(own.lines, kVarietyLines);
  if (skill_ < kMaxSkill) {
    const SkillLevel& level = kSkillLevels[skill_ - 1];
    if (is_contested) own.lines = std::max(own.lines, level.lines);
    if (level.nodes == 0) {
      own.depth = 1;
    } else {
      own.nodes = std::min(level.nodes, limits.nodes.value_or(level.nodes));
    }
  }
  const auto with_pick_first = [&](Report report) {
    const auto picked = report.lines.begin() + static_cast<std::ptrdiff_t>(
                                                   is_contested ? pick(position, report.lines) : 0);
    std::rotate(report.lines.begin(), picked, picked + 1);
    report.lines.resize(std::min<std::size_t>(report.lines.size(), std::max(limits.lines, 1)));
    return report;
  };
  OnProgress relay;
  if (on_progress) relay = [&](const Report& report) { on_progress(with_pick_first(report)); };
  return with_pick_first(player_->think(position, own, relay));
}

// Each move is overrated by a random share of the error and the variety. That never makes
// the player give up a proved win, or walk into a proved loss.
std::size_t HandicappedPlayer::pick(const Position& position,
                                    const std::vector<Line>& lines) const {
  const Score error = skill_ < kMaxSkill ? kSkillLevels[skill_ - 1].error : Score();
  const Line& best = lines.front();
  std::size_t picked = 0;
  Score highest = -kInfiniteScore;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
    if (line.is_proved_win() != best.is_proved_win() ||
        line.is_proved_loss() != best.is_proved_loss()) {
      break;
    }
    Random luck(seed_, position.after(line.moves.front()).hash());
    const Score bonus(static_cast<int>(luck.below((error + variety_).hundredths() + 1)));
    if (line.score + bonus <= highest) continue;
    highest = line.score + bonus;
    picked = i;
  }
  return picked;
}

}  // namespace amazons
