#include <array>
#include <cmath>

#include "eval/evaluator.hpp"

namespace amazons {
namespace {

// A lead is the safer, the fewer squares are still to be fought over, and late in the game its sign
// says more than its size. Counts of squares are in fifties.
struct WinCurve {
  std::array<double, 2> optimism;   // of the side to move, per contested fifty: a line in those
  std::array<double, 3> log_scale;  // a polynomial in the contested squares
  double log_scale_per_settled;
  std::array<double, 2> power;  // a line in the contested squares

  double logit(double squares, double contested, double settled) const {
    const double scale =
        std::exp(log_scale[0] + (log_scale[1] + log_scale[2] * contested) * contested +
                 log_scale_per_settled * settled);
    const double lead = (squares - (optimism[0] + optimism[1] * contested) * contested) / scale;
    return std::copysign(std::pow(std::abs(lead), power[0] + power[1] * contested), lead);
  }
};

// Fitted to self-play on 8x8 and 10x10. `amazons-train calibrate` checks them.
constexpr WinCurve kSmallBoards{{0.132, -0.101}, {-4.475, 6.991, -2.962}, 0.732, {0.338, 0.792}};
constexpr WinCurve kLargeBoards{{0.181, -0.084}, {-4.872, 5.949, -1.645}, 0.988, {0.361, 0.503}};

double logistic(double logit) { return 1 / (1 + std::exp(-logit)); }

}  // namespace

double win_chance(Score score, const Position& position) {
  constexpr double kFifty = 50;
  const auto [width, height] = position.size();
  const WinCurve& curve = width * height <= 8 * 8 ? kSmallBoards : kLargeBoards;
  const int contested = position.contested().count();
  const int settled = position.empty().count() - contested;
  return logistic(curve.logit(score.squares(), contested / kFifty, settled / kFifty));
}

double win_chance(Score score) {
  constexpr double kSquaresPerLogit = 2.0;
  return logistic(score.squares() / kSquaresPerLogit);
}

}  // namespace amazons
