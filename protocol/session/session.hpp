#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <thread>

#include "engine/game.hpp"
#include "protocol/io/channel.hpp"
#include "protocol/session/background.hpp"
#include "protocol/session/options.hpp"
#include "search/time_budget.hpp"

namespace amazons {

inline constexpr std::string_view kEngineName = "Amazons";

// The one game behind every dialect, with its player, clocks and options. One thread at a time may
// use it. A call that throws has changed nothing.
class Session {
 public:
  // Throws InputError for settings that this machine cannot meet.
  explicit Session(const Settings& settings = {});

  const Settings& settings() const { return settings_; }
  const Evaluator& evaluator() const { return player_settings_.evaluator; }
  Log& log() { return log_; }
  void set_option(std::string_view name, std::string_view value);

  const Game& game() const { return game_; }
  const Position& position() const { return game_.position(); }

  // The side of the latest board that has a standard set-up.
  int board_side() const { return board_side_; }

  // Restarts the clocks, and makes the player forget its searches.
  void new_game(const Position& start);

  // Leaves the clocks and the player as they are.
  void set_game(Game game);

  void play(Color color, Move move);
  bool undo();

  // Empty for no limit.
  std::optional<GameClock>& clock(Color color) { return clocks_[color]; }

  // The caps and the clock of the side to move together; one second if there are neither.
  Limits limits_for(const Position& position) const {
    return limits_for(position, search_caps(settings_));
  }
  Limits limits_for(const Position& position, Limits caps) const;

  // Does the slow part of starting up now, before a clock is running.
  void prepare();

  // Stops pondering, which is the only other use of the player.
  Player& player();

  // Considers only the moves of `among`, unless that is empty.
  Report think(const Position& position, Limits limits, const OnProgress& on_progress = {},
               std::span<const Move> among = {});

  // Thinks on the colour's clock, and does not play the move. No move if that colour is stuck.
  Move choose_move(Color color, const OnProgress& on_progress = {},
                   std::span<const Move> among = {});

  // Chooses as a player would that had seen nothing before, and charges no clock.
  Move choose_move_afresh(Color color);

  // If the option is on, fills the hash table until the game or the player is next needed.
  void ponder();
  void stop_pondering() { pondering_ = std::jthread(); }

 private:
  void start_own_clocks();

  Settings settings_;
  PlayerSettings player_settings_;
  Log log_;
  Game game_;
  int board_side_ = kMaxSide;
  ByColor<std::optional<GameClock>> clocks_;
  std::unique_ptr<Player> player_;  // made when first needed
  bool player_is_used_ = false;
  std::jthread pondering_;  // last, so that it stops before the player goes
};

// Throws InputError when there is no room for the hash table or the threads.
std::unique_ptr<Player> make_checked_player(const PlayerSettings& settings);

}  // namespace amazons
