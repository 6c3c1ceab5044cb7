#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "engine/movegen.hpp"

namespace amazons {

// The order in which moves are generated.
inline bool is_generated_before(Move a, Move b) {
  return std::tie(a.from, a.to, a.arrow) < std::tie(b.from, b.to, b.arrow);
}

// The moves that a player may choose from: the legal ones among those listed, or all legal moves
// if that leaves none.
class RootMoves {
 public:
  RootMoves(const Position& position, std::vector<Move> listed)
      : position_(position), listed_(std::move(listed)) {
    std::erase_if(listed_, [&](Move move) { return !position.is_legal(move); });
    std::sort(listed_.begin(), listed_.end(), is_generated_before);
    listed_.erase(std::unique(listed_.begin(), listed_.end()), listed_.end());
    size_ = count_moves(position);
    if (listed_.size() == size_) listed_.clear();
    if (is_restricted()) size_ = listed_.size();
  }

  const Position& position() const { return position_; }
  bool is_restricted() const { return !listed_.empty(); }
  std::size_t size() const { return size_; }
  std::vector<Move> list() const { return is_restricted() ? listed_ : legal_moves(position_); }

  // The move must be legal.
  bool allows(Move move) const {
    return !is_restricted() ||
           std::binary_search(listed_.begin(), listed_.end(), move, is_generated_before);
  }

 private:
  Position position_;
  std::vector<Move> listed_;
  std::size_t size_;
};

}  // namespace amazons
