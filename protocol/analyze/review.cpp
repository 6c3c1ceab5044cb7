#include "protocol/analyze/review.hpp"

#include "engine/support/text.hpp"
#include "protocol/io/wording.hpp"

namespace amazons {
namespace {

GameReview review_with(Reviewer reviewer, const Record& record,
                       const std::function<void(const GameReview&)>& on_move) {
  const Game& game = record.game;
  const Line first = reviewer.best_line(game.start());
  const bool white_starts = game.start().side_to_move() == Color::kWhite;
  GameReview review{
      record, white_starts ? first.score : -first.score, {}, first.proved, first.moves};
  for (std::size_t i = 0; i < game.turns().size(); ++i) {
    const Position before = game.position_before(i);
    const Move played = game.turns()[i].move;
    const bool in_opening = i < record.opening_plies;
    review.moves.push_back(in_opening ? reviewer.score(before, played)
                                      : reviewer.judge(before, played));
    review.moves.back().in_opening = in_opening;
    on_move(review);
  }
  return review;
}

std::string fault_count(int count, Fault fault) {
  const std::string name(fault_name(fault));
  const std::string plural = fault == Fault::kInaccuracy ? "inaccuracies" : name + 's';
  return std::to_string(count) + ' ' + (count == 1 ? name : plural);
}

}  // namespace

GameReview review_game(const Record& record, Session& session, const Limits& limits,
                       const std::function<void(const GameReview&)>& on_move) {
  session.forget_searches();
  return review_with({session, limits}, record, on_move);
}

GameReview review_game(const Record& record, Player& player, const Evaluator& evaluator,
                       const Limits& limits,
                       const std::function<void(const GameReview&)>& on_move) {
  player.new_game();
  return review_with({player, evaluator, limits}, record, on_move);
}

std::string review_title(const Record& record) {
  const auto side = [&](Color color) {
    const std::string& name = record.players[color];
    return name.empty() ? capitalized(color) : name + " (" + capitalized(color) + ')';
  };
  return side(Color::kWhite) + " - " + side(Color::kBlack);
}

std::string review_subtitle(const Record& record) {
  const std::optional<Color> won = winner(record);
  std::string result = won ? capitalized(*won) + " won" : "No result";
  if (record.result.size() > 2) result += " (" + record.result.substr(2) + ')';
  std::vector<std::string_view> parts{record.event, record.date, result};
  std::erase(parts, "");
  return join(parts, ", ");
}

std::string fault_summary(const GameReview& review, Color color) {
  std::string text = capitalized(color) + ':';
  for (const Fault fault : {Fault::kInaccuracy, Fault::kMistake, Fault::kBlunder}) {
    int count = 0;
    for (std::size_t i = 0; i < review.moves.size(); ++i) {
      if (review.moves[i].fault == fault && review.record.game.turns()[i].color == color) ++count;
    }
    text += ' ' + fault_count(count, fault) + ',';
  }
  text.pop_back();
  return text;
}

}  // namespace amazons
