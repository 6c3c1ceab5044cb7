#include "protocol/gtp/step_game.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "engine/movegen.hpp"
#include "engine/support/text.hpp"
#include "protocol/gtp/values.hpp"

namespace amazons {

Square step_of(Move move, std::size_t step) {
  assert(step < 3);
  return std::array{move.from, move.to, move.arrow}[step];
}

Position StepGame::shown_position() const {
  const Position& position = session_.position();
  if (steps_.size() < 2) return position;
  ByColor<Bitboard> amazons{position.amazons(Color::kWhite), position.amazons(Color::kBlack)};
  amazons[side_to_move()] ^= Bitboard(steps_[0]) | Bitboard(steps_[1]);
  return {position.size(), amazons, position.arrows(), side_to_move()};
}

Bitboard StepGame::next_squares() const {
  const Position& position = session_.position();
  if (passes_ > 0) return {};
  if (steps_.empty()) return position.amazons(side_to_move()) & dilate(position.empty());
  return steps_.size() == 1 ? position.landings(steps_[0]) : position.targets(steps_[0], steps_[1]);
}

bool StepGame::continues_turn(Move move) const {
  for (std::size_t step = 0; step < steps_.size(); ++step) {
    if (step_of(move, step) != steps_[step]) return false;
  }
  return move.exists();
}

std::vector<Move> StepGame::completions() const {
  if (steps_.empty()) return {};
  std::vector<Move> moves = legal_moves(session_.position());
  std::erase_if(moves, [this](Move move) { return !continues_turn(move); });
  return moves;
}

void StepGame::play(Square square) {
  if (next_squares().none()) throw InputError("illegal move: the game is over");
  if (!next_squares().contains(square)) {
    constexpr std::array kFaults{"the side to move has no free amazon on ",
                                 "the amazon cannot reach ", "the arrow cannot reach "};
    throw InputError(std::string("illegal move: ") + kFaults[steps_.size()] + to_go_text(square));
  }
  if (steps_.size() < 2) return steps_.push_back(square);
  session_.play(side_to_move(), {steps_[0], steps_[1], square});
  forget_turn();
}

const Report& StepGame::plan_turn(std::vector<Move> moves, const std::atomic<bool>* stop,
                                  const OnProgress& on_progress) {
  assert(next_squares().any());
  const Move planned = plan_.best_move();
  if (moves.empty() ? planned.exists() : std::ranges::count(moves, planned) > 0) return plan_;
  Limits caps = search_caps(session_.settings());
  caps.root_moves = std::move(moves);
  caps.stop = stop;
  caps.start = std::chrono::steady_clock::now() - std::exchange(uncharged_, {});
  plan_ = session_.think_on_clock(side_to_move(), caps, on_progress);
  last_search_ = describe_search(plan_, position(), session_.settings().player);
  return plan_;
}

Square StepGame::suggest(const OnProgress& on_progress) {
  if (next_squares().none()) return {};
  return step_of(plan_turn(completions(), nullptr, on_progress).best_move(), steps_.size());
}

Square StepGame::generate(const OnProgress& on_progress) {
  const Square square = suggest(on_progress);
  if (!square.exists()) return square;
  play(square);
  if (steps_.empty()) session_.ponder();
  return square;
}

bool StepGame::undo() {
  plan_ = {};
  if (passes_ > 0) {
    --passes_;
  } else if (!steps_.empty()) {
    steps_.pop_back();
  } else if (!session_.game().turns().empty()) {
    const Move last = session_.game().turns().back().move;
    steps_ = {last.from, last.to};
    session_.undo();
  } else {
    return false;
  }
  return true;
}

void StepGame::forget_turn() {
  steps_.clear();
  plan_ = {};
  passes_ = 0;
}

void StepGame::let_black_start() {
  session_.set_game(Game(session_.position().with_side_to_move(Color::kBlack)));
}

}  // namespace amazons
