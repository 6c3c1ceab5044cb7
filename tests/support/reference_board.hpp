#pragma once

#include <string>
#include <vector>

namespace amazons::testing {

// The rules on a plain array of characters. It shares no code with the engine, and talks to it
// only in FEN and move text, so that it is an independent judge.
class ReferenceBoard {
 public:
  using Grid = std::vector<std::vector<int>>;  // [rank][file]
  static constexpr int kUnreachable = 1000;

  explicit ReferenceBoard(const std::string& fen = "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w");

  std::string fen() const;
  bool white_to_move() const { return white_to_move_; }

  // As "d1-d7/g7", sorted.
  std::vector<std::string> moves() const;

  // Returns false, and changes nothing, if the move is not among moves().
  [[nodiscard]] bool play(const std::string& move);

  // The fewest slides of up to `stride` squares from any `piece` (Q or q) to each empty square.
  Grid distances(char piece, int stride) const;

 private:
  struct Cell {
    int file;
    int rank;
  };

  std::vector<Cell> cells_with(char piece) const;
  std::vector<Cell> slides(Cell from, int stride) const;
  char& at(Cell cell) { return ranks_[cell.rank][cell.file]; }

  std::vector<std::string> ranks_;  // from the bottom; '.' is empty
  bool white_to_move_ = true;
};

}  // namespace amazons::testing
