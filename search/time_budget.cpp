#include "search/time_budget.hpp"

#include <algorithm>

namespace amazons {
namespace {

// How far beyond its target a search may go to finish an iteration.
constexpr int kTargetStretch = 3;

int most_own_moves(const Position& position) { return position.empty().count() / 2 + 1; }

// A move gets one of this many shares of the main time. Games are decided while squares are still
// contested; what follows is filling, which needs little.
int main_time_shares(const Position& position) {
  const int contested = position.contested().count();
  return contested > 0 ? 5 + contested / 5 : 20 + 2 * most_own_moves(position);
}

// What is left of `time` once `moves` moves have paid their overhead.
Duration net_of_overhead(Duration time, int moves, Duration overhead) {
  // On a clock too short for that, thinking a little still beats moving blindly.
  return std::max({time - overhead * moves, (time - overhead) / 8, Duration::zero()});
}

// A move's even share of an overtime period, less a margin for a late wake-up.
Duration period_share(Duration period, int moves, const Position& position, Duration overhead) {
  const Duration share = net_of_overhead(period, moves, overhead) / moves;
  return position.is_separated() ? share / 8 : share * 19 / 20;
}

Limits plan_overtime(const GameClock& clock, const Position& position, Duration overhead) {
  const int moves = clock.moves_due();
  const Duration share = period_share(clock.left(), moves, position, overhead);
  Limits limits;
  limits.max_time = moves > 2 ? share * 3 / 2 : share;
  // Time saved on a period's last move is lost.
  if (moves > 1) limits.target_time = share;
  return limits;
}

Limits plan_main_time(const GameClock& clock, const Position& position, Duration overhead) {
  const TimeControl& control = clock.control();
  // Kept back unless the increment pays the overhead twice over: on a busy machine, each of the
  // many quick moves at the end can cost more than expected.
  const Duration unpaid = std::clamp(2 * overhead - control.increment, Duration::zero(), overhead);
  const Duration usable =
      net_of_overhead(clock.left() - overhead, most_own_moves(position), unpaid);
  const Duration income = std::max(control.increment - overhead, Duration::zero());
  const Duration target = usable / main_time_shares(position) +
                          (position.is_separated() ? income / 8 : income * 9 / 10);
  // A move may run over from main time into the first period.
  const Duration overtime =
      control.period_moves > 0
          ? period_share(control.period, control.period_moves, position, overhead)
          : Duration::zero();
  Limits limits;
  limits.max_time = std::min(target * kTargetStretch, usable / 2) + overtime;
  limits.target_time = std::min(target + overtime, *limits.max_time);
  return limits;
}

}  // namespace

GameClock::GameClock(const TimeControl& control) : control_(control), left_(control.main_time) {
  if (left_ == Duration::zero()) start_period();
  // A clock that has only an increment grants it before the first move too.
  if (left_ == Duration::zero()) left_ = control.increment;
}

void GameClock::start_period() {
  left_ = control_.period;
  moves_due_ = control_.period_moves;
}

void GameClock::charge(Duration spent) {
  if (moves_due_ == 0 && spent >= left_ && control_.period_moves > 0) {
    spent -= left_;
    start_period();
  }
  left_ = std::max(left_ - spent, Duration::zero()) + control_.increment;
  if (moves_due_ > 0 && --moves_due_ == 0) start_period();
}

void GameClock::correct(std::chrono::seconds reading, int moves_due) {
  using namespace std::chrono_literals;
  // Rounding to the nearest second hides up to half of one. Rounding up hides a whole one, and
  // then only our own count can tell.
  const Duration safe = reading - 500ms;
  left_ = moves_due == moves_due_ ? std::clamp(left_, safe - 500ms, safe) : safe;
  left_ = std::max(left_, Duration::zero());
  moves_due_ = moves_due;
}

Limits plan_time(const GameClock& clock, const Position& position, Duration overhead) {
  return clock.moves_due() > 0 ? plan_overtime(clock, position, overhead)
                               : plan_main_time(clock, position, overhead);
}

}  // namespace amazons
