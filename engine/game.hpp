#pragma once

#include <vector>

#include "engine/position.hpp"

namespace amazons {

struct Turn {
  Color color;
  Move move;

  friend bool operator==(Turn, Turn) = default;
};

struct NumberedAmazon {
  int number;
  Color color;
  Square square;
};

// A start position and the turns played since, all of them legal.
class Game {
 public:
  explicit Game(const Position& start = Position::start()) : positions_{start} {}

  const Position& start() const { return positions_.front(); }
  const Position& position() const { return positions_.back(); }
  const std::vector<Turn>& turns() const { return turns_; }

  // The position in which turn `index` was played, with its colour to move.
  Position position_before(std::size_t index) const {
    return positions_[index].with_side_to_move(turns_[index].color);
  }

  // Throws InputError, "illegal move: ...", with the rule that the move breaks.
  void play(Move move) { play(position().side_to_move(), move); }

  // The same for either colour, as GTP lets one side move twice running.
  void play(Color color, Move move);

  // Returns false when there is no turn to take back.
  bool undo();

  // In order of number. White's are 1-4 and Black's 5-8, counted from the lowest square of the
  // start position. As 9 stands for an arrow, further ones are 10-13 and 14-17.
  std::vector<NumberedAmazon> numbered_amazons() const;

  friend bool operator==(const Game&, const Game&) = default;

 private:
  std::vector<Position> positions_;  // one more than turns_
  std::vector<Turn> turns_;
};

}  // namespace amazons
