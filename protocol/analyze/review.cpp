#include "protocol/analyze/review.hpp"

#include <algorithm>
#include <array>

#include "engine/support/text.hpp"
#include "protocol/io/wording.hpp"

namespace amazons {
namespace {

struct FaultKind {
  std::string_view name;
  std::string_view plural;
  std::string_view mark;
  Score least_loss;
};

constexpr std::array<FaultKind, 4> kFaultKinds{{{"", "", "", Score(0)},
                                                {"inaccuracy", "inaccuracies", "?!", Score(150)},
                                                {"mistake", "mistakes", "?", Score(300)},
                                                {"blunder", "blunders", "??", Score(600)}}};

const FaultKind& kind_of(Fault fault) { return kFaultKinds[static_cast<std::size_t>(fault)]; }

Fault fault_for_loss(Score loss) {
  for (const Fault fault : {Fault::kBlunder, Fault::kMistake, Fault::kInaccuracy}) {
    if (loss >= kind_of(fault).least_loss) return fault;
  }
  return Fault::kNone;
}

Score for_white(Score score, Color whose) { return whose == Color::kWhite ? score : -score; }

class Reviewer {
 public:
  Reviewer(Player& player, const Evaluator& evaluator, const Limits& limits)
      : player_(player), evaluator_(evaluator), limits_(limits) {}

  // Has no moves if the game is over.
  Line search(const Position& position, std::optional<int> depth = {}) {
    if (position.is_over()) {
      return {{}, std::min(evaluator_.score(position), Score::from_move_lead(0)), 0, true};
    }
    Limits limits = limits_;
    if (depth) limits.depth = depth;
    return player_.think(position, limits, {}).lines.front();
  }

  // `reply` is the search after the played move. The rival gets a search of its own to the same
  // depth, since scores from different depths differ even for equal moves.
  MoveReview judge(const Position& before, Move played, const Line& reply, Move rival) {
    const Color mover = before.side_to_move();
    MoveReview review;
    review.score = for_white(-reply.score, mover);
    if (rival == played) return review;
    const Line rival_reply = search(
        before.after(rival), reply.proved ? std::nullopt : std::optional(std::max(reply.depth, 1)));
    if (rival_reply.score >= reply.score) return review;
    review.better = rival;
    review.better_score = for_white(-rival_reply.score, mover);
    review.loss = reply.score - rival_reply.score;
    const bool throws_win =
        reply.proved && rival_reply.proved && rival_reply.score < Score() && reply.score > Score();
    review.fault = throws_win ? Fault::kBlunder : fault_for_loss(review.loss);
    return review;
  }

 private:
  Player& player_;
  const Evaluator& evaluator_;
  Limits limits_;
};

}  // namespace

GameReview review_game(const Record& record, Player& player, const Evaluator& evaluator,
                       const Limits& limits,
                       const std::function<void(const GameReview&)>& on_move) {
  player.new_game();
  Reviewer reviewer(player, evaluator, limits);
  const Game& game = record.game;
  Position searched = game.start();
  Line line = reviewer.search(searched);
  GameReview review{record, for_white(line.score, searched.side_to_move()), {}};
  for (std::size_t i = 0; i < game.turns().size(); ++i) {
    const Position before = game.position_before(i);
    if (before != searched) line = reviewer.search(before);  // one side has moved twice running
    const Move best = line.moves.front();
    const Move played = game.turns()[i].move;
    searched = before.after(played);
    line = reviewer.search(searched);
    review.moves.push_back(reviewer.judge(before, played, line, best));
    on_move(review);
  }
  return review;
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
    text += ' ' + std::to_string(count) + ' ';
    text += count == 1 ? kind_of(fault).name : kind_of(fault).plural;
    text += ',';
  }
  text.pop_back();
  return text;
}

}  // namespace amazons
