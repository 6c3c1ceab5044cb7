#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/position.hpp"
#include "engine/score.hpp"

namespace amazons {

struct ProofMove {
  Move move;
  int rank = 0;     // the higher, the cheaper a proof that it succeeds is expected to be
  Score surplus{};  // by how much it is expected to beat the target

  // How many squares counting is short of proving that it succeeds, and that it fails.
  std::int16_t short_of_success = 0;
  std::int16_t short_of_failure = 0;
};

// The moves that one node of a proof still has to try. The nodes of a ply take turns with one list.
class ProofMoves {
 public:
  // A home is a side's own territory. Moves that stay in it are many, and seldom the best.
  enum class Stage : std::uint8_t { kAway, kHome };

  // Replaces the list with the moves of this stage that no cage refutes.
  void list(const Position& board, Bitboard home, Stage stage);
  void list_spare_move() { moves_.assign(1, ProofMove()); }

  std::size_t size() const { return moves_.size(); }
  ProofMove& operator[](std::size_t index) { return moves_[index]; }
  std::span<ProofMove> all() { return moves_; }
  void put_off(const ProofMove& move) { moves_.push_back(move); }
  void remove(std::size_t index) { moves_.erase(moves_.begin() + index); }

  // Brings the best `count` of the moves from `first` up to `end` to the front of those, in order.
  void sort(std::size_t first, std::size_t count, std::size_t end);

  // See Counter::refuted_by. Adding one returns whether it refutes anything new.
  bool add_cage(Bitboard cage);
  void clear_cages() { cages_.clear(); }
  bool has_cages() const { return !cages_.empty(); }
  bool is_refuted(Move move) const;

  // The latest moves that succeeded at this ply. Adding one returns whether it is new.
  const std::array<Move, 4>& killers() const { return killers_; }
  bool add_killer(Move move);

 private:
  bool is_caged(Bitboard squares) const;

  std::vector<ProofMove> moves_;
  std::vector<Bitboard> cages_;
  std::array<Move, 4> killers_;
};

}  // namespace amazons
