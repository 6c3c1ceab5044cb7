#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "protocol/play/play.hpp"
#include "protocol/session/session.hpp"

namespace amazons {

// The engine as a person's opponent and adviser.
class Computer {
 public:
  // Throws InputError for settings that this machine cannot meet.
  explicit Computer(const PlaySettings& settings);

  int level() const { return level_; }
  void set_level(int level);

  // Takes the next seed, so that the same moves get other answers.
  void new_game();

  Move choose_move(const Game& game, std::optional<Duration> time_left);

  // If the settings ask for it, thinks about the position until it is needed or told to rest.
  void ponder(const Game& game);
  void rest();

  // At full strength, whatever the level.
  Line hint(const Position& position);
  Margin count(const Position& position);

  void write_log(char mark, std::string_view text) { opponent().write_log(mark, text); }

 private:
  Session& opponent();
  Session& adviser();

  Settings engine_;
  PlayerSettings player_;
  Limits caps_;
  int level_;
  std::unique_ptr<Session> opponent_;  // these two are made when needed
  std::unique_ptr<Session> adviser_;
};

}  // namespace amazons
