#include "eval/net/network_file.hpp"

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
static_assert(sizeof(ValueNet) + sizeof(PolicyNet) == 289'480,
              "version 1 needs structs of its own");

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
  take_bytes(bytes, network.value);
  take_bytes(bytes, network.policy);
}

void append_name(std::string& bytes, std::string_view name) {
  append_bytes(bytes, static_cast<std::uint8_t>(name.size()));
  bytes += name;
}

void expect_name(std::string_view& bytes, const std::string& kind, std::string_view wanted) {
  std::string name(take_bytes<std::uint8_t>(bytes), ' ');
  for (char& letter : name) take_bytes(bytes, letter);
  if (name != wanted)
    throw InputError("it has the " + kind + " " + quote(name) + " where this program needs " +
                     quote(wanted));
}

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
  if (header.weight_bytes != weight_bytes || header.shift != shape.shift)
    throw InputError(shape.name + " has the wrong precision");
  return header;
}

void take_tensors(std::string_view& bytes, Network& network) {
  network.shortest_side = take_side(bytes);
  network.side = take_side(bytes);
  if (network.shortest_side > network.side) throw InputError("its board sizes are out of order");
  expect_name(bytes, "feature set", kFeatureSet);
  TensorWalk([&](const TensorShape& shape, auto entry) {
    const TensorHeader header = take_header(bytes, shape, sizeof entry(0, 0));
    for (int row = 0; row < header.rows; ++row) {
      for (int column = 0; column < header.columns; ++column) take_bytes(bytes, entry(row, column));
    }
  }).network(network);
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
  append_name(bytes, kFeatureSet);
  TensorWalk([&](const TensorShape& shape, auto entry) {
    append_name(bytes, shape.name);
    append_bytes(bytes, TensorHeader{static_cast<std::uint16_t>(shape.rows),
                                     static_cast<std::uint16_t>(shape.columns), sizeof entry(0, 0),
                                     static_cast<std::uint8_t>(shape.shift)});
    for (int row = 0; row < shape.rows; ++row) {
      for (int column = 0; column < shape.columns; ++column)
        append_bytes(bytes, entry(row, column));
    }
  }).network(*std::make_unique<Network>(network));
  append_bytes(bytes, checksum(bytes));
  return bytes;
}

std::uint64_t network_fingerprint(const Network& network) {
  std::string bytes = signature(kNetworkMagic, 1);
  append_bytes(bytes, static_cast<std::uint32_t>(network.side));
  append_bytes(bytes, kFirstShape);
  append_bytes(bytes, network.value);
  append_bytes(bytes, network.policy);
  append_bytes(bytes, checksum(bytes));
  return checksum(bytes);
}

std::shared_ptr<const Network> read_network(std::string_view bytes) {
  try {
    return read_network_fields(bytes);
  } catch (const InputError& error) {
    throw InputError(std::string("bad network: ") + error.what());
  }
}

std::shared_ptr<const Network> load_network(const std::string& path) {
  constexpr int kMostMegabytes = 4;
  return read_network(read_file(path, kMostMegabytes));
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
