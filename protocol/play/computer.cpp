#include "protocol/play/computer.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace amazons {
namespace {

struct Level {
  PlayerKind kind;
  int depth = kMaxDepth;
  std::chrono::seconds time{1};
};

constexpr std::array<Level, kMaxLevel> kLevels{
    {{PlayerKind::kRandom},
     {PlayerKind::kGreedy},
     {PlayerKind::kAlphaBeta, 1},
     {PlayerKind::kAlphaBeta, 2},
     {PlayerKind::kAlphaBeta},
     {PlayerKind::kAlphaBeta, kMaxDepth, std::chrono::seconds(5)}}};

constexpr std::chrono::seconds kCountingTime{2};

}  // namespace

Computer::Computer(const PlaySettings& settings)
    : engine_(settings.engine),
      player_(settings.player),
      caps_(settings.caps),
      level_(settings.level) {
  assert(level_ >= 0 && level_ <= kMaxLevel);
  opponent();
}

void Computer::set_level(int level) {
  assert(level >= 1 && level <= kMaxLevel);
  level_ = level;
  opponent_.reset();
}

void Computer::new_game() {
  ++player_.seed;
  opponent_.reset();
}

Move Computer::choose_move(const Game& game, std::optional<Duration> time_left) {
  Limits caps = caps_;
  caps.start = std::chrono::steady_clock::now();
  if (level_ != 0) {
    const Level& level = kLevels[level_ - 1];
    caps.depth = std::min(caps.depth.value_or(kMaxDepth), level.depth);
    caps.max_time = std::min<Duration>(caps.max_time.value_or(level.time), level.time);
  }
  const Color color = game.position().side_to_move();
  Session& session = opponent();
  session.set_game(game);
  session.set_clock(color, std::nullopt);
  if (time_left) session.set_clock(color, GameClock({.main_time = *time_left}));
  return session.think_on_clock(color, caps).best_move();
}

void Computer::ponder(const Game& game) {
  if (!engine_.ponder) return;
  opponent().set_game(game);
  opponent().ponder();
}

void Computer::rest() {
  if (opponent_) opponent_->stop_pondering();
}

Line Computer::hint(const Position& position) {
  return adviser().think(position, adviser().limits_for(position, caps_)).lines.front();
}

Margin Computer::count(const Position& position) {
  Limits limits;
  limits.max_time = kCountingTime;
  return adviser().solve_margin(position, limits);
}

Session& Computer::opponent() {
  if (opponent_) return *opponent_;
  PlayerSettings player = player_;
  if (level_ != 0) {
    player.kind = kLevels[level_ - 1].kind;
    player.skill = kMaxSkill;
  }
  return *(opponent_ = std::make_unique<Session>(engine_, player));
}

Session& Computer::adviser() {
  rest();
  if (adviser_) return *adviser_;
  PlayerSettings player = player_;
  player.kind = PlayerKind::kAlphaBeta;
  player.skill = kMaxSkill;
  player.variety = Score();
  player.hash_megabytes = std::min(player.hash_megabytes, PlayerSettings().hash_megabytes);
  return *(adviser_ = std::make_unique<Session>(Settings(), player));
}

}  // namespace amazons
