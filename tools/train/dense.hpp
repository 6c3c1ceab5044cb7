#pragma once

#include "tools/train/learning.hpp"

// Fully connected layers, run on many samples at once: a matrix has a row for each sample.
namespace amazons::train {

template <std::size_t Rows, std::size_t Columns>
using Matrix = std::array<Floats<Columns>, Rows>;

// Eight floats as one value.
using Octet [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;

// Adds the product of two matrices. `left(row, k)` gives the first one's entries.
template <std::size_t Rows, std::size_t Inner, std::size_t Columns, typename Left>
void add_product(Matrix<Rows, Columns>& sum, Left left, const Matrix<Inner, Columns>& right) {
  // A tile of this size stays in registers.
  constexpr std::size_t kHeight = 4;
  constexpr std::size_t kOctets = 2;
  static_assert(Rows % kHeight == 0 && Columns % (8 * kOctets) == 0);
  for (std::size_t row = 0; row < Rows; row += kHeight) {
    for (std::size_t column = 0; column < Columns; column += 8 * kOctets) {
      Octet tile[kHeight][kOctets] = {};
#pragma GCC unroll 1
      for (std::size_t k = 0; k < Inner; ++k) {
        const Octet* octets = reinterpret_cast<const Octet*>(&right[k][column]);
        for (std::size_t i = 0; i < kHeight; ++i) {
          for (std::size_t v = 0; v < kOctets; ++v) tile[i][v] += octets[v] * left(row + i, k);
        }
      }
      for (std::size_t i = 0; i < kHeight; ++i) {
        for (std::size_t v = 0; v < kOctets; ++v)
          reinterpret_cast<Octet*>(&sum[row + i][column])[v] += tile[i][v];
      }
    }
  }
}

auto entries_of(const auto& matrix) {
  return [&matrix](std::size_t row, std::size_t column) { return matrix[row][column]; };
}

auto transpose_of(const auto& matrix) {
  return [&matrix](std::size_t row, std::size_t column) { return matrix[column][row]; };
}

template <std::size_t Inputs, std::size_t Units>
struct Dense {
  Matrix<Inputs, Units> weights;
  Floats<Units> biases;

  template <std::size_t Rows>
  void forward(const Matrix<Rows, Inputs>& inputs, Matrix<Rows, Units>& units) const {
    units.fill(biases);
    add_product(units, entries_of(inputs), weights);
    for (Floats<Units>& row : units) row = rectified(row);
  }

  // For a layer that holds a gradient.
  template <std::size_t Rows>
  void accumulate(const Matrix<Rows, Inputs>& inputs, const Matrix<Rows, Units>& slopes) {
    add_product(weights, transpose_of(inputs), slopes);
    for (const Floats<Units>& row : slopes) add_scaled(biases, row);
  }
};

// Zeroes the slopes that do not get back through rectified units.
template <std::size_t Rows, std::size_t Units>
void keep_active(const Matrix<Rows, Units>& units, Matrix<Rows, Units>& slopes) {
  for (std::size_t row = 0; row < Rows; ++row) slopes[row] = where_active(units[row], slopes[row]);
}

// The transpose of some of a matrix's rows, from `first` on.
template <std::size_t Count, std::size_t Rows, std::size_t Columns>
Matrix<Columns, Count> transposed(const Matrix<Rows, Columns>& matrix, std::size_t first = 0) {
  Matrix<Columns, Count> result;
  for (std::size_t row = 0; row < Count; ++row) {
    for (std::size_t column = 0; column < Columns; ++column)
      result[column][row] = matrix[first + row][column];
  }
  return result;
}

// Brings all of a matrix's singular values near 1, by Newton-Schulz iteration.
template <std::size_t Rows, std::size_t Columns>
void orthogonalise(Matrix<Rows, Columns>& matrix) {
  constexpr int kIterations = 5;
  constexpr Floats<3> kCoefficients{3.4445F, -4.775F, 2.0315F};
  float squares = 1e-12F;
  for (const Floats<Columns>& row : matrix) squares += dot(row, row);
  for (float& entry : flatten(matrix)) entry /= std::sqrt(squares);
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    Matrix<Columns, Columns> gram{};
    add_product(gram, transpose_of(matrix), matrix);
    Matrix<Columns, Columns> polynomial{};
    for (std::size_t i = 0; i < Columns; ++i) {
      polynomial[i][i] = kCoefficients[0];
      add_scaled(polynomial[i], gram[i], kCoefficients[1]);
    }
    add_product(
        polynomial, [&](std::size_t i, std::size_t k) { return kCoefficients[2] * gram[i][k]; },
        gram);
    const Matrix<Rows, Columns> before = std::exchange(matrix, {});
    add_product(matrix, entries_of(before), polynomial);
  }
}

// One step of Keller Jordan's Muon, which moves as far along a gradient's faint directions as along
// its strong ones. Our inputs are so alike that the faint ones hold much of what there is to learn.
// Zeroes the gradient.
template <std::size_t Rows, std::size_t Columns>
void muon_step(Matrix<Rows, Columns>& weights, Matrix<Rows, Columns>& gradient,
               Matrix<Rows, Columns>& momentum, float rate) {
  constexpr float kMemory = 0.95F;
  for (std::size_t row = 0; row < Rows; ++row) {
    const Floats<Columns> before = std::exchange(momentum[row], gradient[row]);
    add_scaled(momentum[row], before, kMemory);
    add_scaled(gradient[row], momentum[row], kMemory);
  }
  orthogonalise(gradient);
  for (std::size_t row = 0; row < Rows; ++row) add_scaled(weights[row], gradient[row], -rate);
  gradient = {};
}

}  // namespace amazons::train
