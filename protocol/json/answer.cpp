#include "protocol/json/answer.hpp"

#include <chrono>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>
#include <utility>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "eval/explain.hpp"
#include "protocol/analyze/move_review.hpp"
#include "protocol/json/white_view.hpp"

namespace amazons {
namespace {

using Answer = nlohmann::ordered_json;

// With room for its fields, as an ordered object copies them all when it grows.
Answer roomy_object() {
  constexpr std::size_t kMostFields = 16;
  Answer::object_t fields;
  fields.reserve(kMostFields);
  return fields;
}

Answer answer_to(const std::optional<std::string>& id) {
  Answer answer = roomy_object();
  if (id) answer["id"] = Answer::parse(*id);
  return answer;
}

// An error's cause may quote bytes that are not UTF-8.
std::string on_one_line(const Answer& answer) {
  return answer.dump(-1, ' ', false, Answer::error_handler_t::replace);
}

double to_four_places(double value) { return std::round(value * 1e4) / 1e4; }

void put_score(Answer& answer, WhiteScore score) {
  answer["score"] = score.squares;
  answer["win"] = to_four_places(score.win);
}

Answer move_names(std::span<const Move> moves) {
  Answer names = Answer::array();
  for (const Move move : moves) names.push_back(to_string(move));
  return names;
}

void put_report(Answer& answer, const Position& position, const Report& report) {
  if (!report.lines.empty()) put_score(answer, white_view(position, report.lines.front()));
  Answer lines = Answer::array();
  for (const Line& line : report.lines) {
    Answer& entry = lines.emplace_back(roomy_object());
    entry["move"] = to_string(line.moves.front());
    put_score(entry, white_view(position, line));
    entry["depth"] = line.depth;
    entry["proved"] = line.proved;
    if (line.is_proved_win()) entry["winner"] = to_string(position.side_to_move());
    if (line.is_proved_loss()) entry["winner"] = to_string(opponent(position.side_to_move()));
    entry["pv"] = move_names(line.moves);
  }
  answer["lines"] = std::move(lines);
  answer["nodes"] = report.nodes;
}

void put_static_score(Answer& answer, const Position& position, const Evaluator& evaluator) {
  const Evaluation evaluation = evaluator.evaluate(position);
  std::optional<Color> winner;
  if (position.is_over()) winner = opponent(position.side_to_move());
  put_score(answer, white_view(position, evaluation.score, winner));
  answer["spread"] = evaluation.spread.squares();
  answer["nodes"] = 0;
}

void put_proof(Answer& answer, const Position& position, const Margin& margin) {
  const WhiteProof proof = white_view(position, margin);
  // A finished game always gets a score: the least that its winner is proved to win by.
  if (margin.is_exact() || position.is_over()) {
    put_score(answer, white_view(position, margin.upper, proof.winner));
  }
  Report report{{}, margin.steps};
  if (margin.is_exact() && margin.move.exists()) {
    report.lines.push_back({{margin.move}, margin.lower, 1, true});
  }
  put_report(answer, position, report);
  Answer& entry = answer["proof"];
  entry["winner"] = proof.winner ? Answer(to_string(*proof.winner)) : Answer();
  entry["lower"] = proof.lower;
  entry["upper"] = proof.upper;
  entry["move"] = margin.move.exists() ? Answer(to_string(margin.move)) : Answer();
}

void put_review(Answer& answer, const MoveReview& review) {
  Answer& entry = answer["review"] = roomy_object();
  put_score(entry, {review.score.squares(), review.win_chance});
  entry["proved"] = review.proved;
  entry["better"] = review.better.exists() ? Answer(to_string(review.better)) : Answer();
  if (review.better.exists()) entry["better_score"] = review.better_score.squares();
  entry["loss"] = review.loss.squares();
  entry["fault"] = review.fault != Fault::kNone ? Answer(fault_name(review.fault)) : Answer();
}

Answer policy_object(const Position& position, const Evaluator& evaluator) {
  // Appended directly, as operator[] would search thousands of keys for each new one.
  Answer::object_t policy;
  const std::vector<MoveProbability> chances = evaluator.move_probabilities(position);
  policy.reserve(chances.size());
  for (const MoveProbability& each : chances) {
    policy.emplace_back(to_string(each.move), each.probability);
  }
  return policy;
}

Answer ownership_rows(const Position& position) {
  const auto owners = ownership(position);
  Answer rows = Answer::array();
  for (int rank = position.size().height - 1; rank >= 0; --rank) {
    Answer& row = rows.emplace_back();
    for (int file = 0; file < position.size().width; ++file) {
      row.push_back(to_four_places(owners[Square(file, rank).index()]));
    }
  }
  return rows;
}

// Works out the answer to one query.
class Inquiry {
 public:
  Inquiry(Session& session, const Query& query, const OnJsonReport& on_report)
      : session_(session), query_(query), on_report_(on_report) {}

  Answer answer() {
    Answer whole = answer_to(query_.id);
    if (query_.every_position) {
      whole["positions"] = every_position();
    } else {
      describe_position(whole, query_.game.turns().size());
    }
    if (is_cancelled()) whole["cancelled"] = true;
    return whole;
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool is_cancelled() const { return query_.limits.stop_token.stop_requested(); }

  Answer every_position() {
    const Game& game = query_.game;
    Answer positions = Answer::array();
    for (std::size_t turn = 0; turn <= game.turns().size() && !is_cancelled(); ++turn) {
      Answer& entry = positions.emplace_back(roomy_object());
      entry["turn"] = turn;
      describe_position(entry, turn);
      report_if_due([&](Answer& report) { report.update(entry); });
    }
    return positions;
  }

  void describe_position(Answer& answer, std::size_t turn) {
    const Game& game = query_.game;
    const Position position = position_after(game, turn);
    answer["side"] = to_string(position.side_to_move());
    if (position.is_over()) answer["winner"] = to_string(opponent(position.side_to_move()));
    if (query_.is_static()) {
      put_static_score(answer, position, session_.evaluator());
    } else if (!query_.review) {
      search(answer, position);
    } else if (turn > 0) {
      review(answer, game.position_before(turn - 1), game.turns()[turn - 1].move);
    }
    if (query_.policy) answer["policy"] = policy_object(position, session_.evaluator());
    if (query_.ownership) answer["ownership"] = ownership_rows(position);
    if (query_.legal) {
      answer["fen"] = to_fen(position);
      answer["separated"] = position.is_separated();
      answer["legal"] = move_names(legal_moves(position));
    }
  }

  void search(Answer& answer, const Position& position) {
    const Limits limits = limits_for(position);
    Session& session = session_for(limits);
    if (query_.solve || position.is_over()) {
      return put_proof(answer, position, session.solve_margin(position, limits));
    }
    OnProgress on_progress;
    if (query_.report_every && !query_.every_position) {
      on_progress = [&](const Report& so_far) {
        report_if_due([&](Answer& report) { put_report(report, position, so_far); });
      };
    }
    put_report(answer, position, session.think(position, limits, on_progress));
  }

  void review(Answer& answer, const Position& before, Move played) {
    const Limits limits = limits_for(before);
    put_review(answer, review_move(session_for(limits), before, played, limits));
  }

  // One that remembers nothing, unless only time limits the search: that cannot be repeated
  // anyway, so it may as well start warm.
  Session& session_for(const Limits& limits) {
    if (!limits.nodes && !limits.depth) return session_;
    // The random player's sequence runs on from game to game, so only a new one repeats itself.
    if (session_.settings().player == PlayerKind::kRandom) {
      return new_session_.emplace(session_.settings());
    }
    session_.forget_searches();
    return session_;
  }

  Limits limits_for(const Position& position) {
    if (!query_.clock) return with_default_caps(query_.limits, session_.settings(), query_.solve);
    session_.set_clock(position.side_to_move(), GameClock(*query_.clock));
    Limits limits = session_.limits_for(position, query_.limits);
    session_.set_clock(position.side_to_move(), std::nullopt);
    return limits;
  }

  void report_if_due(const std::function<void(Answer&)>& fill) {
    if (!query_.report_every || !on_report_ || Clock::now() < next_report_) return;
    next_report_ = Clock::now() + *query_.report_every;
    Answer report = answer_to(query_.id);
    report["running"] = true;
    fill(report);
    on_report_(on_one_line(report));
  }

  Session& session_;
  std::optional<Session> new_session_;
  const Query& query_;
  const OnJsonReport& on_report_;
  Clock::time_point next_report_ = Clock::time_point::min();
};

}  // namespace

Limits with_default_caps(Limits limits, const Settings& settings, bool is_proof) {
  if (has_cap(limits)) return limits;
  const Limits caps = search_caps(settings);
  limits.max_time = caps.max_time;
  limits.nodes = caps.nodes;
  if (!is_proof) limits.depth = caps.depth;
  if (!has_cap(limits)) limits.max_time = kDefaultMoveTime;
  return limits;
}

std::string answer_query(Session& session, const Query& query, const OnJsonReport& on_report) {
  return on_one_line(Inquiry(session, query, on_report).answer());
}

std::string error_answer(const std::optional<std::string>& id, std::string_view cause) {
  Answer answer = answer_to(id.value_or("null"));
  answer["error"] = cause;
  return on_one_line(answer);
}

std::string dropped_answer(const std::string& id) {
  Answer answer = answer_to(id);
  answer["cancelled"] = true;
  return on_one_line(answer);
}

std::string cancel_answer(const std::string& id, std::size_t found) {
  Answer answer = answer_to(id);
  answer["found"] = found;
  return on_one_line(answer);
}

}  // namespace amazons
