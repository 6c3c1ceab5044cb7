#include "protocol/gtp/proof_commands.hpp"

#include <cmath>

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "protocol/solve/answer.hpp"

namespace amazons {
namespace {

constexpr std::chrono::milliseconds kProofTime{5000};

Limits proof_limits(Duration time) {
  Limits limits;
  limits.max_time = time;
  return limits;
}

}  // namespace

Duration time_argument(Arguments words, std::size_t index, Duration otherwise) {
  if (index >= words.size()) return otherwise;
  return std::chrono::milliseconds(
      parse_integer(words[index], "the time in ms", 0, kMaxMilliseconds));
}

Reply final_score(Session& session, Arguments) {
  const Position& position = session.position();
  const bool is_promising =
      position.is_over() || position.is_separated() ||
      is_worth_solving(position, kSolverStepsPerMillisecond * kProofTime.count());
  // A hopeless position gets only a glance, so that the controller is not kept waiting.
  const Duration time = is_promising ? kProofTime : kProofTime / 50;
  const Margin margin = session.solve_margin(position, proof_limits(time));
  if (!margin.is_exact()) throw InputError("cannot score");
  const Score for_white = position.side_to_move() == Color::kWhite ? margin.lower : -margin.lower;
  return (for_white > Score() ? "W+" : "B+") + format_fixed(std::abs(for_white.squares()), 1);
}

Reply solve_position(Session& session, Arguments words) {
  const Limits limits = proof_limits(time_argument(words, 0, kProofTime));
  return outcome_text(solve_for_best_move(session, session.position(), limits));
}

Reply fill_territory(Session& session, Arguments words) {
  const Color color = parse_color(words[0]);
  const Limits limits = proof_limits(time_argument(words, 1, kProofTime));
  const MoveBounds bounds = session.fill(session.position(), color, limits);
  if (!bounds.is_exact()) {
    throw InputError("unproved: between " + std::to_string(bounds.lower) + " and " +
                     std::to_string(bounds.upper));
  }
  return std::to_string(bounds.lower);
}

}  // namespace amazons
