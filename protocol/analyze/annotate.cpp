#include "protocol/analyze/annotate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/notation/moves.hpp"
#include "protocol/io/wording.hpp"

namespace amazons {
namespace {

// These two add nothing that an earlier review has added.
void add_new_comment(std::string& comment, const std::string& text) {
  if (comment.find(text) == std::string::npos) add_comment(comment, text);
}

void add_new_variation(MoveNote& note, const Position& start, std::span<const Move> moves,
                       Score score) {
  const auto starts_alike = [&](const Variation& old) {
    return !old.game.turns().empty() && old.game.turns()[0].move == moves[0];
  };
  if (std::ranges::any_of(note.variations, starts_alike)) return;
  Variation variation{Game(start)};
  for (const Move move : moves) variation.game.play(move);
  make_note(variation.notes, 0).score = score;
  note.variations.push_back(std::move(variation));
}

void annotate_move(MoveNote& note, const MoveReview& move, const Position& before) {
  note.score = move.score;
  note.proved = move.proved;
  note.win_permille = static_cast<int>(std::lround(move.win_chance * 1000));
  note.depth = move.depth;
  note.nodes.reset();
  note.fault = move.fault;
  note.better = move.better;
  note.better_score = move.better.exists() ? std::optional(move.better_score) : std::nullopt;
  note.loss = move.better.exists() ? std::optional(move.loss) : std::nullopt;
  if (move.fault == Fault::kNone) return;
  add_new_comment(note.comment,
                  fmt::format("This {} loses {} squares: {} was better.", fault_name(move.fault),
                              to_string(move.loss), to_string(move.better)));
  add_new_variation(note, before, {&move.better, 1}, move.better_score);
}

}  // namespace

Record annotated(const GameReview& review) {
  Record record = review.record;
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    annotate_move(make_note(record.notes, i), review.moves[i], record.game.position_before(i));
  }
  if (!review.moves.empty()) return record;
  add_new_comment(record.comment, fmt::format("Score {}{}.", signed_score(review.start_score),
                                              review.start_proved ? ", proved" : ""));
  if (!review.start_line.empty()) {
    add_new_variation(make_note(record.notes, 0), record.game.start(), review.start_line,
                      review.start_score);
  }
  return record;
}

}  // namespace amazons
