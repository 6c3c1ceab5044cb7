#include "tools/train/classic_fit.hpp"

#include <algorithm>
#include <cmath>

#include "eval/explain.hpp"

namespace amazons::train {
namespace {

constexpr int kUnknowns = kPhaseKnots * kClassicTermCount;

// The last column is the right-hand side.
using Equation = std::array<double, kUnknowns + 1>;

Equation equation_of(const ClassicTerms& terms, double target) {
  Equation equation{};
  const int knot = std::min(terms.contested / kPhaseKnotSpacing, kPhaseKnots - 2);
  const double upper_share = static_cast<double>(terms.contested) / kPhaseKnotSpacing - knot;
  for (int term = kPrivateSquares + 1; term < kClassicTermCount; ++term) {
    equation[knot * kClassicTermCount + term] = terms.values[term] * (1 - upper_share);
    equation[(knot + 1) * kClassicTermCount + term] = terms.values[term] * upper_share;
  }
  equation.back() = target - terms.values[kPrivateSquares];
  return equation;
}

// Gauss-Jordan. Normal equations are positive definite, so no pivoting is needed.
void eliminate(std::vector<Equation>& system) {
  for (int pivot = 0; pivot < kUnknowns; ++pivot) {
    for (int row = 0; row < kUnknowns; ++row) {
      if (row == pivot) continue;
      const double factor = system[row][pivot] / system[pivot][pivot];
      for (int column = 0; column <= kUnknowns; ++column)
        system[row][column] -= factor * system[pivot][column];
    }
  }
}

}  // namespace

KnotWeights fit_classic(std::span<const Sample> samples) {
  std::vector<Equation> normal(kUnknowns);
  // Pulls a weight that the samples do not determine to zero.
  for (int i = 0; i < kUnknowns; ++i) normal[i][i] = 1e-3;
  for (const Sample& sample : samples) {
    const ClassicTerms terms = unweighted_terms(sample.position);
    if (terms.contested == 0) continue;
    const Equation equation = equation_of(terms, sample.target);
    for (int row = 0; row < kUnknowns; ++row) {
      const double factor = sample.weight() * equation[row];
      for (int column = 0; column <= kUnknowns; ++column)
        normal[row][column] += factor * equation[column];
    }
  }
  eliminate(normal);
  KnotWeights weights;
  for (int i = 0; i < kUnknowns; ++i) {
    const double weight =
        i % kClassicTermCount == kPrivateSquares ? 1 : normal[i].back() / normal[i][i];
    weights[i / kClassicTermCount][i % kClassicTermCount] =
        static_cast<int>(std::lround(weight * kClassicWeightUnit));
  }
  return weights;
}

}  // namespace amazons::train
