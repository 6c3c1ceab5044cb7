#include "protocol/play/played_game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace amazons {

PlayedGame::PlayedGame(Record record, bool is_ended)
    : whole_(std::move(record)), game_(whole_.game), is_ended_(is_ended) {
  assert(!is_ended || winner(whole_));
  whole_.warnings.clear();
}

Record PlayedGame::record() const {
  Record record = whole_;
  if (place() == length()) return record;
  record.game = game_;
  record.notes.resize(std::min(record.notes.size(), place()));
  record.opening_plies = std::min(record.opening_plies, place());
  record.result.clear();
  record.termination.clear();
  return record;
}

void PlayedGame::go_to(std::size_t place) {
  assert(place <= length());
  while (game_.turns().size() > place) game_.undo();
  while (game_.turns().size() < place) {
    const Turn turn = whole_.game.turns()[game_.turns().size()];
    game_.play(turn.color, turn.move);
  }
}

void PlayedGame::play(Move move, std::optional<std::chrono::microseconds> time_left) {
  Record next = record();
  next.game.play(move);
  if (time_left) make_note(next.notes, place()).time_left = time_left;
  *this = PlayedGame(std::move(next));
  reopen();
}

void PlayedGame::end(std::string result, std::string termination) {
  Record ended = record();
  ended.result = std::move(result);
  ended.termination = std::move(termination);
  *this = PlayedGame(std::move(ended), true);
}

void PlayedGame::reopen() {
  is_ended_ = false;
  whole_.result.clear();
  whole_.termination.clear();
}

}  // namespace amazons
