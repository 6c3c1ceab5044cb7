#include "tools/match/play/book.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "engine/support/error.hpp"
#include "engine/symmetry.hpp"
#include "search/players.hpp"
#include "tools/match/model/openings.hpp"

namespace amazons::match {
namespace {

constexpr int kMostFruitlessDraws = 2000;

std::uint64_t hash_up_to_symmetry(const Position& position) {
  std::uint64_t least = UINT64_MAX;
  for (const Symmetry symmetry : kSymmetries) {
    least = std::min(least, symmetry.apply(position).hash());
  }
  return least;
}

Line best_line(Player& player, const Position& position, std::uint64_t nodes) {
  Limits limits;
  limits.nodes = nodes;
  player.new_game();  // so that a score depends on its position alone
  return player.think(position, limits, {}).lines.front();
}

}  // namespace

std::vector<BookEntry> make_book(const BookRequest& request,
                                 const std::function<void(int)>& on_progress) {
  PlayerSettings settings;
  settings.evaluator = Evaluator::with_networks();
  const std::unique_ptr<Player> player = make_player(settings);
  Random random(request.seed);
  std::unordered_set<std::uint64_t> seen;
  std::vector<BookEntry> book;
  for (int fruitless = 0; std::ssize(book) < request.count; ++fruitless) {
    if (fruitless == kMostFruitlessDraws) {
      throw InputError(fmt::format(
          "found only {} distinct balanced openings: raise --opening-plies or --balance",
          book.size()));
    }
    Game game = random_opening(request.size, request.plies, random);
    const Position& position = game.position();
    if (std::ssize(game.turns()) < request.plies) continue;
    if (!seen.insert(hash_up_to_symmetry(position)).second) continue;
    const Line line = best_line(*player, position, request.nodes);
    if (line.proved || std::max(line.score, -line.score) > request.balance) continue;
    const Score score = position.side_to_move() == Color::kWhite ? line.score : -line.score;
    book.push_back({std::move(game), score});
    on_progress(static_cast<int>(book.size()));
    fruitless = 0;
  }
  return book;
}

}  // namespace amazons::match
