#include "eval/net/network_file.hpp"

#include <span>

#include "engine/support/bytes.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "eval/net/embedded.hpp"
#include "eval/net/tensors.hpp"

namespace amazons {
namespace {

constexpr std::string_view kNetworkMagic = "AMZN-NET";
constexpr std::uint32_t kNetworkVersion = 2;

// Version 1 has these layer sizes, and then the weights as they lie in memory.
using FirstShape = std::array<std::uint32_t, 8>;
constexpr FirstShape kFirstShape{48, 24, 32, 76, 64, 32, 770, 32};

// Calls `visit` with each of the arrays of version 1, in its order.
template <typename Weights, typename Visit>
void visit_first_version(Weights& network, Visit visit) {
  auto& value = network.value;
  for (auto& side : value.amazons) {
    for (auto& pair : std::span(side.lower.weights).first(kReachInputs / 2)) visit(pair);
    visit(side.lower.biases);
    visit(side.upper);
  }
  visit(value.quadrants);
  visit(value.first);
  visit(value.second);
  visit(value.output_weights);
  visit(value.output_biases);
  visit(network.policy);
}

int take_side(std::string_view& bytes) {
  const auto side = take_bytes<std::uint32_t>(bytes);
  if (side < kMinStartSide || side > kMaxSide)
    throw InputError("its board size is not from 4 to 10");
  return static_cast<int>(side);
}

void take_first_version(std::string_view& bytes, Network& network) {
  network.side = take_side(bytes);
  if (take_bytes<FirstShape>(bytes) != kFirstShape)
    throw InputError("its layers have the wrong shape");
  visit_first_version(network, [&](auto& weights) { take_bytes(bytes, weights); });
}

void append_name(std::string& bytes, std::string_view name) {
  append_bytes(bytes, static_cast<std::uint8_t>(name.size()));
  bytes += name;
}

std::string take_name(std::string_view& bytes) {
  std::string name(take_bytes<std::uint8_t>(bytes), ' ');
  for (char& letter : name) take_bytes(bytes, letter);
  return name;
}

void expect_name(std::string_view& bytes, const std::string& kind, std::string_view wanted) {
  if (const std::string name = take_name(bytes); name != wanted)
    throw InputError("it has the " + kind + " " + quote(name) + " where this program needs " +
                     quote(wanted));
}

// Returns how many inputs it gives each amazon.
int take_feature_set(std::string_view& bytes) {
  const std::string name = take_name(bytes);
  if (name == kFeatureSet) return kReachInputs;
  if (name == kOutlookFeatureSet) return kAmazonInputs;
  throw InputError("it has the feature set " + quote(name) + " where this program needs " +
                   quote(kFeatureSet) + " or " + quote(kOutlookFeatureSet));
}

bool needs_outlook(const Network& network) {
  return weighs_outlook(network.value) ||
         std::ranges::any_of(network.stages, weighs_outlook, &Stage::value);
}

constexpr int kUnchosenShift = -1;

struct TensorHeader {
  std::uint16_t rows;
  std::uint16_t columns;
  std::uint8_t weight_bytes;
  std::uint8_t shift;
};

TensorHeader take_header(std::string_view& bytes, const TensorShape& shape,
                         std::size_t weight_bytes) {
  expect_name(bytes, "tensor", shape.name);
  const auto header = take_bytes<TensorHeader>(bytes);
  const auto fits = [&](int size, int ours, TensorShape::Hidden side) {
    return size == ours || (size < ours && (shape.hidden & side) != 0);
  };
  if (!fits(header.rows, shape.rows, TensorShape::kRows) ||
      !fits(header.columns, shape.columns, TensorShape::kColumns)) {
    throw InputError(shape.name + " is " + std::to_string(header.rows) + " by " +
                     std::to_string(header.columns) + ", and this program runs " +
                     std::to_string(shape.rows) + " by " + std::to_string(shape.columns));
  }
  // The first group's shifts hold for all groups.
  const bool may_choose = shape.chosen_shift != nullptr && shape.shift == kUnchosenShift;
  if (header.weight_bytes != weight_bytes ||
      (may_choose ? header.shift < 1 || header.shift > 8 : header.shift != shape.shift))
    throw InputError(shape.name + " has the wrong precision");
  if (may_choose) *shape.chosen_shift = header.shift;
  return header;
}

void take_tensors(std::string_view& bytes, Network& network) {
  network.shortest_side = take_side(bytes);
  network.side = take_side(bytes);
  if (network.shortest_side > network.side) throw InputError("its board sizes are out of order");
  const int amazon_inputs = take_feature_set(bytes);
  TensorWalk take(
      [&](const TensorShape& shape, auto entry) {
        const TensorHeader header = take_header(bytes, shape, sizeof entry(0, 0));
        for (int row = 0; row < header.rows; ++row) {
          for (int column = 0; column < header.columns; ++column)
            take_bytes(bytes, entry(row, column));
        }
      },
      amazon_inputs);
  const auto take_value = [&](ValueNet& value) {
    value.shifts = {kUnchosenShift, kUnchosenShift};
    take.value(value);
  };
  take_value(network.value);
  take.policy(network.policy);

  const int stages = take_bytes<std::uint8_t>(bytes);
  if (stages > kMostStages)
    throw InputError("it has more than " + std::to_string(kMostStages) + " stages");
  network.stages.resize(stages);
  int covered = -1;
  for (Stage& stage : network.stages) {
    stage.fewest_empty = take_bytes<std::uint8_t>(bytes);
    stage.most_empty = take_bytes<std::uint8_t>(bytes);
    if (stage.fewest_empty <= covered || stage.most_empty < stage.fewest_empty ||
        stage.most_empty > kMaxSide * kMaxSide)
      throw InputError("its stages are out of order");
    covered = stage.most_empty;
    take_value(stage.value);
  }
}

std::shared_ptr<const Network> read_network_fields(std::string_view bytes) {
  const bool is_first = bytes.starts_with(signature(kNetworkMagic, 1));
  std::string_view rest =
      after_signature(bytes, kNetworkMagic, is_first ? 1 : kNetworkVersion, "a network file");
  auto network = std::make_shared<Network>();
  (is_first ? take_first_version : take_tensors)(rest, *network);
  expect_final_checksum(bytes, rest);
  return network;
}

}  // namespace

std::string network_bytes(const Network& network) {
  std::string bytes = signature(kNetworkMagic, kNetworkVersion);
  for (const std::uint32_t side : {network.shortest_side.value_or(network.side), network.side})
    append_bytes(bytes, side);
  const bool with_outlook = needs_outlook(network);
  append_name(bytes, with_outlook ? kOutlookFeatureSet : kFeatureSet);
  TensorWalk append(
      [&](const TensorShape& shape, auto entry) {
        append_name(bytes, shape.name);
        append_bytes(bytes,
                     TensorHeader{static_cast<std::uint16_t>(shape.rows),
                                  static_cast<std::uint16_t>(shape.columns), sizeof entry(0, 0),
                                  static_cast<std::uint8_t>(shape.shift)});
        for (int row = 0; row < shape.rows; ++row) {
          for (int column = 0; column < shape.columns; ++column)
            append_bytes(bytes, entry(row, column));
        }
      },
      with_outlook ? kAmazonInputs : kReachInputs);
  const auto copy = std::make_unique<Network>(network);  // the walk is made for reading too
  append.value(copy->value);
  append.policy(copy->policy);
  append_bytes(bytes, static_cast<std::uint8_t>(network.stages.size()));
  for (Stage& stage : copy->stages) {
    for (const std::uint8_t empty : {stage.fewest_empty, stage.most_empty})
      append_bytes(bytes, empty);
    append.value(stage.value);
  }
  append_bytes(bytes, checksum(bytes));
  return bytes;
}

std::uint64_t network_fingerprint(const Network& network) {
  const bool fits_first_version = network.stages.empty() && !needs_outlook(network) &&
                                  network.value.shifts.lower == kGroupShift &&
                                  network.value.shifts.upper == kGroupShift;
  if (!fits_first_version) return checksum(network_bytes(network));
  std::string bytes = signature(kNetworkMagic, 1);
  append_bytes(bytes, static_cast<std::uint32_t>(network.side));
  append_bytes(bytes, kFirstShape);
  visit_first_version(network, [&](const auto& weights) { append_bytes(bytes, weights); });
  append_bytes(bytes, checksum(bytes));
  return checksum(bytes);
}

bool is_network_file(std::string_view bytes) { return bytes.starts_with(kNetworkMagic); }

std::shared_ptr<const Network> read_network(std::string_view bytes) {
  try {
    return read_network_fields(bytes);
  } catch (const InputError& error) {
    throw InputError(std::string("bad network: ") + error.what());
  }
}

std::shared_ptr<const Network> load_network(const std::string& path) {
  return read_network(read_file(path, kMostNetworkMegabytes));
}

const std::vector<std::shared_ptr<const Network>>& embedded_networks() {
  static const auto networks = [] {
    std::vector<std::shared_ptr<const Network>> all;
    for (const std::string_view bytes : embedded_network_files())
      all.push_back(read_network(bytes));
    return all;
  }();
  return networks;
}

}  // namespace amazons
