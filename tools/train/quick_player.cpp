#include "tools/train/quick_player.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "engine/movegen.hpp"
#include "search/endgame/fill.hpp"

namespace amazons::train {
namespace {

// The margin of the player who moves first.
Score play_out(Position position, QuickPlayer& first, QuickPlayer& second) {
  first.new_game();
  second.new_game();
  bool first_moves = true;
  for (; !position.is_separated(); first_moves = !first_moves)
    position = position.after((first_moves ? first : second).think(position).moves.front());
  return first_moves ? final_outcome(position) : -final_outcome(position);
}

}  // namespace

QuickPlayer::QuickPlayer(const Evaluator& evaluator, std::uint64_t nodes, const Tuning& tuning)
    : evaluator_(evaluator), nodes_(nodes) {
  PlayerSettings settings;
  settings.evaluator = evaluator;
  settings.hash_megabytes = 1;
  settings.tuning = tuning;
  player_ = make_player(settings);
}

Line QuickPlayer::think(const Position& position) {
  assert(!position.is_over());
  Limits limits;
  // Without a policy, the root begins by evaluating every move.
  limits.nodes = nodes_ + (evaluator_.has_policy(position) ? 0 : count_moves(position));
  return player_->think(position, limits, {}).lines.front();
}

Move plausible_move(const Position& position, const Evaluator& evaluator, std::size_t tries,
                    Random& random) {
  assert(!position.is_over() && tries > 0);
  const std::vector<Move> legal = legal_moves(position);
  std::vector<Move> moves(tries);
  for (Move& move : moves) move = random.pick(legal);
  std::vector<Score> scores(tries);
  evaluator.score_moves(position, moves, scores);
  return moves[std::ranges::max_element(scores) - scores.begin()];
}

Position plausible_opening(int side, const Evaluator& evaluator, Random& random) {
  Position opening = Position::start(side);
  for (int ply = 0; ply < 2; ++ply)
    opening = opening.after(plausible_move(opening, evaluator, 16, random));
  return opening;
}

Score final_outcome(const Position& position) {
  return Score::from_move_lead(Filler().estimate_lead(position));
}

std::array<Score, 2> play_pair(const Position& opening, QuickPlayer& player, QuickPlayer& rival) {
  return {play_out(opening, player, rival), -play_out(opening, rival, player)};
}

}  // namespace amazons::train
