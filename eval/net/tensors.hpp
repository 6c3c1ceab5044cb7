#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "eval/net/network.hpp"

// A network as a list of named matrices, which is how its file holds it.
namespace amazons {

// These name what the inputs mean. The first stands for those of eval/simd/value/inputs.hpp and
// eval/simd/policy/traits.hpp, and the second adds those of eval/simd/value/outlook.hpp.
inline constexpr std::string_view kFeatureSet = "counts-1 traits-1";
inline constexpr std::string_view kOutlookFeatureSet = "counts-2 traits-1";

// A layer's weights have a row for each input and a column for each unit.
struct TensorShape {
  std::string name;
  int rows;
  int columns;
  int shift = 0;  // to the right, after the layer's sums are rectified

  // Where a side counts hidden units, a file may have fewer, and the missing ones get zero weights.
  enum Hidden : std::uint8_t { kRows = 1, kColumns = 2, kBoth = 3 } hidden = kColumns;

  int* chosen_shift = nullptr;  // where the file decides the shift: the network's place for it
};

// Calls `visit(TensorShape, entry)` for each tensor, where `entry(row, column)` refers to a weight.
template <typename Visit>
class TensorWalk {
 public:
  explicit TensorWalk(Visit visit, int amazon_inputs = kReachInputs)
      : visit_(visit), amazon_inputs_(amazon_inputs) {}

  void policy(PolicyNet& net) {
    head("policy.queen", net.queen);
    head("policy.arrow", net.arrow);
    table("policy.arrow.target", net.target);
    table("policy.arrow.turn", net.turn);
    table("policy.arrow.target-from-origin", net.target_from_origin);
  }

  void value(ValueNet& net) {
    group("value.mover", amazon_inputs_, net.amazons[0], net.shifts);
    group("value.other", amazon_inputs_, net.amazons[1], net.shifts);
    group("value.quadrants", kQuadrantInputs, net.quadrants, net.shifts);
    weights({"value.first.board", kBoardInputs, kFirstUnits}, net.first, 0);
    int first = kBoardInputs;
    for (const std::string source : {"mover", "other", "quadrants"}) {
      weights({"value.first." + source, kGroupUnits, kFirstUnits, 0, TensorShape::kBoth}, net.first,
              first);
      first += kGroupUnits;
    }
    row({"value.first.biases", 1, kFirstUnits}, net.first.biases);
    layer({"value.second", kFirstUnits, kSecondUnits, kSecondShift, TensorShape::kBoth},
          net.second);
    visit_(
        TensorShape{"value.output", kSecondUnits, kNetOutputs, kOutputShift, TensorShape::kRows},
        [&](int unit, int output) -> auto& { return net.output_weights[output][unit]; });
    row({"value.output.biases", 1, kNetOutputs, kOutputShift, TensorShape::Hidden()},
        net.output_biases);
  }

 private:
  template <typename Group>
  void group(const std::string& name, int inputs, Group& net, GroupShifts& shifts) {
    layer(
        {name + ".lower", inputs, kGroupUnits, shifts.lower, TensorShape::kColumns, &shifts.lower},
        net.lower);
    layer({name + ".upper", kGroupUnits, kGroupUnits, shifts.upper, TensorShape::kBoth,
           &shifts.upper},
          net.upper);
  }

  template <typename Dense>
  void layer(const TensorShape& shape, Dense& dense) {
    weights(shape, dense, 0);
    const int shift = shape.chosen_shift != nullptr ? *shape.chosen_shift : shape.shift;
    row({shape.name + ".biases", 1, shape.columns, shift}, dense.biases);
  }

  template <typename Dense>
  void weights(const TensorShape& shape, Dense& dense, int first) {
    visit_(
        shape, [&](int input, int unit) -> auto& { return dense.weight(first + input, unit); });
  }

  void head(const std::string& name, PolicyNet::Head& rows) {
    table(name + ".from", rows.from);
    table(name + ".to", rows.to);
    table(name + ".phase", rows.phase);
    table(name + ".step", rows.step);
    row({name + ".output", 1, kPolicyUnits, kPolicyShift}, rows.output);
  }

  template <typename Rows>
  void table(const std::string& name, Rows& rows) {
    visit_(
        TensorShape{name, static_cast<int>(rows.size()), kPolicyUnits},
        [&](int index, int unit) -> auto& { return rows[index][unit]; });
  }

  template <typename Row>
  void row(const TensorShape& shape, Row& entries) {
    visit_(
        shape, [&](int, int unit) -> auto& { return entries[unit]; });
  }

  Visit visit_;
  int amazon_inputs_;
};

}  // namespace amazons
