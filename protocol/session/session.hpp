#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <thread>
#include <utility>

#include "engine/game.hpp"
#include "protocol/io/channel.hpp"
#include "protocol/session/background.hpp"
#include "protocol/session/options.hpp"
#include "search/endgame/fill.hpp"
#include "search/time_budget.hpp"

namespace amazons {

inline constexpr std::string_view kEngineName = "Amazons";

// The one game behind every dialect and command, with its player, solver, clocks and options. One
// thread at a time may use it. A call that throws has changed nothing.
class Session {
 public:
  // Throws InputError for settings that this machine cannot meet.
  explicit Session(const Settings& settings = {}) : Session(settings, player_settings(settings)) {}

  // `player` stands in for what the settings say about the player, until an option changes it.
  Session(Settings settings, PlayerSettings player);

  const Settings& settings() const { return settings_; }
  const Evaluator& evaluator() const { return player_settings_.evaluator; }
  void set_option(std::string_view name, std::string_view value);
  void set_settings(Settings settings);

  // A channel whose conversation goes to the log. Any thread may write to the log.
  Channel connect(std::istream& in, std::ostream& out) { return {in, out, log_}; }
  void write_log(char mark, std::string_view text) { log_.write(mark, text); }

  const Game& game() const { return game_; }
  const Position& position() const { return game_.position(); }

  // The side of the latest board that has a standard set-up.
  int board_side() const { return board_side_; }

  // Restarts the clocks, and forgets the searches.
  void new_game(const Position& start);

  // Leaves the clocks and the player as they are.
  void set_game(Game game);

  void play(Color color, Move move);
  bool undo();

  // No clock is no limit.
  const std::optional<GameClock>& clock_of(Color color) const { return clocks_[color]; }
  void set_clock(Color color, const std::optional<GameClock>& clock) { clocks_[color] = clock; }
  void charge_clock(Color color, Duration spent);

  // Takes a controller's rounded reading, and starts a clock if there is none.
  void correct_clock(Color color, std::chrono::seconds reading, int moves_due);

  // For a move that has neither a cap nor a clock.
  void set_default_move_time(Duration time) { default_move_time_ = time; }

  // The caps and the clock of the side to move together.
  Limits limits_for(const Position& position) const {
    return limits_for(position, search_caps(settings_));
  }
  Limits limits_for(const Position& position, Limits caps) const;

  // Does the slow part of starting up now, before a clock is running.
  void prepare();

  // The same on another thread, until the game or the player is next needed.
  void prepare_in_background();

  // Afterwards an answer depends on the question alone. It takes next to no time.
  void forget_searches();

  // Also ends the searches and proofs whose limits have no stop token of their own.
  void set_interrupt(std::stop_token token) { interrupt_ = std::move(token); }

  // Moves in `among` take the place of Limits::root_moves.
  Report think(const Position& position, Limits limits, const OnProgress& on_progress = {},
               std::span<const Move> among = {});

  // These two think within the caps and the colour's clock, charge that clock, and do not play the
  // move. There is none if the colour is stuck.
  Report think_on_clock(Color color, Limits caps, const OnProgress& on_progress = {});
  Move choose_move(Color color, const OnProgress& on_progress = {},
                   std::span<const Move> among = {});

  // Chooses as a player would that had seen nothing before, and charges no clock.
  Move choose_move_afresh(Color color);

  // The exact methods, which take a step for a node and ignore limits on depth, lines and moves.
  Outcome solve_winner(const Position& position, const Limits& limits,
                       const OnProofProgress& on_progress = {});
  Margin solve_margin(const Position& position, const Limits& limits);
  MoveBounds fill(const Position& position, Color color, const Limits& limits);

  // If the option is on, fills the hash table until the game or the player is next needed.
  void ponder();
  void stop_pondering() { background_ = std::jthread(); }

  // For programs written against release 1.0.0.
  Log& log() { return log_; }
  std::optional<GameClock>& clock(Color color) { return clocks_[color]; }
  Player& player() { return idle_player(); }

 private:
  void replace_player(PlayerSettings wanted);
  void start_own_clocks();
  Player& idle_player();
  Limits started(Limits limits);
  void run_in_background(std::function<void(Player&, const std::stop_token&)> work);

  Settings settings_;
  PlayerSettings player_settings_;
  Log log_;
  Game game_;
  int board_side_ = kMaxSide;
  ByColor<std::optional<GameClock>> clocks_;
  Duration default_move_time_ = kDefaultMoveTime;
  std::stop_token interrupt_;
  std::shared_ptr<Solver> solver_;
  std::unique_ptr<Player> player_;    // made when first needed
  std::unique_ptr<Player> stranger_;  // for choose_move_afresh()
  std::jthread background_;           // last, so that it stops before the player goes
};

// Throws InputError when there is no room for the hash table or the threads.
std::unique_ptr<Player> make_checked_player(const PlayerSettings& settings,
                                            std::shared_ptr<Solver> solver = nullptr);

}  // namespace amazons
