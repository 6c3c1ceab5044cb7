#include <algorithm>
#include <cmath>

#include "eval/evaluator.hpp"

namespace amazons {
namespace {

// A lead is the safer, the fewer squares are still to be fought over, and late in the game its sign
// says more than its size. Counts of squares are in fifties.
struct WinCurve {
  double optimism;                  // of the side to move, in squares per contested fifty
  std::array<double, 3> log_scale;  // a polynomial in the contested squares
  double log_scale_per_settled;
  std::array<double, 2> power;  // a line in the contested squares

  double logit(double squares, double contested, double settled) const {
    const double scale =
        std::exp(log_scale[0] + (log_scale[1] + log_scale[2] * contested) * contested +
                 log_scale_per_settled * settled);
    const double lead = (squares - optimism * contested) / scale;
    const double exponent = std::min(power[0] + power[1] * contested, 1.0);
    return std::copysign(std::pow(std::abs(lead), exponent), lead);
  }
};

// Fitted to self-play on 8x8 and 10x10. `amazons-train calibrate` checks them.
constexpr WinCurve kSmallBoards{0.055, {-4.904, 7.714, -3.282}, 0.879, {0.305, 0.725}};
constexpr WinCurve kLargeBoards{0.066, {-5.044, 6.175, -1.773}, 1.292, {0.363, 0.536}};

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
