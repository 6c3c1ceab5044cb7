#include "tools/match/model/openings.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/records.hpp"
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

void check_playable(const Game& opening) {
  if (opening.position().is_over()) {
    throw InputError("the game is already over; --opening-plies N would keep its first moves");
  }
  Color due = opening.start().side_to_move();
  for (const Turn& turn : opening.turns()) {
    if (turn.color != due) throw InputError("one side moves twice running");
    due = opponent(due);
  }
}

}  // namespace

bool is_standard_start(const Position& position) {
  const int side = position.size().width;
  return side >= kMinStartSide && position == Position::start(side);
}

Game random_opening(int size, int plies, Random& random) {
  Game game(Position::start(size));
  for (int ply = 0; ply < plies; ++ply) {
    const Move move = random.pick(legal_moves(game.position()));
    if (game.position().after(move).is_over()) break;
    game.play(move);
  }
  return game;
}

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

Game parse_opening(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  const auto keyword = std::ranges::find(words, "moves");
  if (keyword == words.end()) throw InputError(quote(line) + " is not an opening");
  Game game(parse_fen(join({words.begin(), keyword})));
  std::for_each(keyword + 1, words.end(), [&](auto word) { game.play(parse_move(word)); });
  check_playable(game);
  return game;
}

std::string format_opening(const Game& opening) {
  std::string line = to_fen(opening.start()) + " moves";
  for (const Turn& turn : opening.turns()) line.append(" ").append(to_string(turn.move));
  return line;
}

std::vector<Game> read_openings(std::string_view bytes, int size, std::optional<int> most_plies) {
  std::vector<Game> openings;
  for (Record& record : read_records(bytes, {.side = size, .line_per_game = true})) {
    Game& game = openings.emplace_back(std::move(record.game));
    while (most_plies && std::ssize(game.turns()) > *most_plies) game.undo();
    try {
      if (!record.warnings.empty()) throw InputError(record.warnings.front());
      check_playable(game);
    } catch (const InputError& error) {
      throw InputError("opening " + std::to_string(openings.size()) + ": " + error.what());
    }
  }
  return openings;
}

}  // namespace amazons::match
