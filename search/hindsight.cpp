#include "search/hindsight.hpp"

#include <algorithm>
#include <array>

namespace amazons {

void apply_hindsight(std::span<Candidate> moves, const Position& position, const HashTable& table,
                     const Tuning& tuning) {
  constexpr std::size_t kMostMoves = 40;  // later ones have seldom been searched
  constexpr Score kLargestNews{500};
  moves = moves.first(std::min(moves.size(), kMostMoves));
  std::array<std::uint64_t, kMostMoves> keys;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    keys[i] = position.after(moves[i].move()).hash();
    table.prefetch(keys[i]);
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::optional<HashEntry> entry = table.find(keys[i]);
    if (!entry) continue;
    Candidate& move = moves[i];
    const Score stored = std::clamp(-entry->score, -kMaxScore, kMaxScore);
    const Score news = std::clamp(stored - move.evaluation.score, -kLargestNews, kLargestNews);
    move.hindsight = percent_of(news, tuning.hindsight);
    move.priority += (move.hindsight.hundredths() + tuning.depth_bonus * entry->depth / kPly) *
                     kPriorityPerHundredth;
  }
  sort_best_first(moves);
}

}  // namespace amazons
