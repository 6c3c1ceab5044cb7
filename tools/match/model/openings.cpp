#include "tools/match/model/openings.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

constexpr int kOpeningDraws = 200;
constexpr int kTolerableImbalance = 4;

// The squares that White reaches first less those that Black does, where `step` makes one move.
template <typename Step>
int lead_in_ground(const Position& position, Step step) {
  Bitboard white = position.amazons(Color::kWhite);
  Bitboard black = position.amazons(Color::kBlack);
  int lead = 0;
  for (Bitboard unclaimed = position.empty();;) {
    white |= step(white) & position.empty();
    black |= step(black) & position.empty();
    const Bitboard claimed = (white | black) & unclaimed;
    if (claimed.none()) return lead;
    lead += (claimed & white).count() - (claimed & black).count();
    unclaimed ^= claimed;
  }
}

int imbalance_of(const Position& position) {
  const auto slide = [&](Bitboard from) { return queen_reach(from, position.empty()); };
  return std::abs(lead_in_ground(position, slide)) + std::abs(lead_in_ground(position, dilate));
}

// Stops early rather than end the game, which a small board makes possible.
Game random_opening(int size, int plies, Random& random) {
  Game game(Position::start(size));
  for (int ply = 0; ply < plies; ++ply) {
    const Move move = random.pick(legal_moves(game.position()));
    if (game.position().after(move).is_over()) break;
    game.play(move);
  }
  return game;
}

}  // namespace

Game balanced_opening(int size, int plies, Random random) {
  Game best;
  int least = std::numeric_limits<int>::max();
  for (int draw = 0; draw < kOpeningDraws && least > kTolerableImbalance; ++draw) {
    Game game = random_opening(size, plies, random);
    if (const int imbalance = imbalance_of(game.position()); imbalance < least) {
      least = imbalance;
      best = std::move(game);
    }
  }
  return best;
}

Game parse_opening(std::string_view line, int size) {
  std::vector<std::string_view> words = split_words(line);
  // A FEN is followed by its side to move, or has more slashes than a move.
  const bool has_fen =
      !words.empty() && (std::ranges::count(words[0], '/') > 1 ||
                         (words.size() > 1 && (words[1] == "w" || words[1] == "b")));
  Game game(Position::start(size));
  if (has_fen) {
    const auto keyword = std::ranges::find(words, "moves");
    game = Game(parse_fen(join({words.begin(), keyword})));
    words.erase(words.begin(), keyword == words.end() ? keyword : keyword + 1);
  }
  for (const std::string_view word : words) game.play(parse_move(word));
  if (game.position().is_over()) throw InputError("the game is already over");
  return game;
}

std::string format_opening(const Game& opening) {
  std::string line = to_fen(opening.start()) + " moves";
  for (const Turn& turn : opening.turns()) line.append(" ").append(to_string(turn.move));
  return line;
}

std::vector<Game> parse_openings(std::string_view text, int size) {
  std::vector<Game> openings;
  int number = 0;
  for (const std::string_view line : split(without_byte_order_mark(text), '\n')) {
    ++number;
    if (trim(line).empty() || trim(line).starts_with('#')) continue;
    try {
      openings.push_back(parse_opening(line, size));
    } catch (const InputError& error) {
      throw InputError("line " + std::to_string(number) + " of the openings: " + error.what());
    }
  }
  if (openings.empty()) throw InputError("the openings file holds no opening");
  return openings;
}

}  // namespace amazons::match
