#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "engine/records/record.hpp"

namespace amazons {

// A record and a place in it. Moves that are taken back stay until another is played.
class PlayedGame {
 public:
  PlayedGame() = default;

  // At its end. `is_ended` says that its result stands although a move is left.
  explicit PlayedGame(Record record, bool is_ended = false);

  // Up to the place.
  const Game& game() const { return game_; }
  const Position& position() const { return game_.position(); }
  Record record() const;

  // With the moves beyond the place.
  const Record& whole() const { return whole_; }
  bool whole_is_ended() const { return is_ended_; }

  std::size_t place() const { return game_.turns().size(); }
  std::size_t length() const { return whole_.game.turns().size(); }
  bool is_ended() const { return is_ended_ && place() == length(); }
  bool is_over() const { return is_ended() || position().is_over(); }

  // `place` is at most length().
  void go_to(std::size_t place);

  // Throws InputError for an illegal move.
  void play(Move move, std::optional<std::chrono::microseconds> time_left);

  // By resigning or counting, and the reverse.
  void end(std::string result, std::string termination);
  void reopen();

 private:
  Record whole_;
  Game game_;
  bool is_ended_ = false;
};

}  // namespace amazons
