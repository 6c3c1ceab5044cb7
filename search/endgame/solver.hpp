#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "engine/position.hpp"
#include "engine/score.hpp"
#include "eval/evaluator.hpp"
#include "search/endgame/budget.hpp"
#include "search/endgame/proof_progress.hpp"

namespace amazons {

class ProofTeam;

struct Outcome {
  std::optional<Color> winner;  // only if proved
  Move move;                    // wins if any move does; none if unproved or the game is over
  std::uint64_t steps = 0;
};

// Proved bounds on the final margin under best play, for the side to move.
struct Margin {
  Score lower;
  Score upper;
  Move move;  // secures `lower`; none only if the game is over
  std::uint64_t steps = 0;

  bool is_exact() const { return lower == upper; }
};

struct SolverSettings {
  std::size_t megabytes = 4;  // the most that the table of proofs grows to
  int threads = 1;
  Evaluator evaluator = Evaluator();  // orders the moves
};

// Solves endings, zugzwang included. What one call proves speeds up the next. One thread at a time
// may use a solver; it starts threads of its own only during a long call.
class Solver {
 public:
  // The size is that of the table of proofs. Each thread adds about 2 MB. Memory is taken as
  // needed.
  Solver() : Solver(SolverSettings()) {}
  explicit Solver(std::size_t megabytes) : Solver(SolverSettings{megabytes}) {}
  explicit Solver(const SolverSettings& settings);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  Outcome solve_winner(const Position& position, const Budget& budget = {}) {
    return solve_winner(position, budget, {});
  }
  Outcome solve_winner(const Position& position, const Budget& budget,
                       const OnProofProgress& on_progress);

  // In a separated position, a move that is not proved best starts the longest line found that
  // opens no door.
  Margin solve_margin(const Position& position, const Budget& budget = {});

  // Makes the solver behave like a new one, in next to no time.
  void clear();

 private:
  std::unique_ptr<ProofTeam> team_;
};

// A rule of thumb for an optimised build on one core.
inline constexpr std::uint64_t kSolverStepsPerMillisecond = 5'000;

// A quick guess at whether the winner is likely to be proved within so many steps.
bool is_worth_solving(const Position& position, std::uint64_t steps);

}  // namespace amazons
