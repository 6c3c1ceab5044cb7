#include "eval/net/network_file.hpp"

#include "engine/support/bytes.hpp"
#include "engine/support/files.hpp"
#include "eval/net/embedded.hpp"

namespace amazons {
namespace {

constexpr std::string_view kNetworkMagic = "AMZN-NET";
constexpr std::uint32_t kNetworkVersion = 1;

using NetworkShape = std::array<std::uint32_t, 8>;
constexpr NetworkShape kNetworkShape{kAmazonInputs, kQuadrantInputs, kGroupUnits,   kBoardInputs,
                                     kFirstUnits,   kSecondUnits,    kSquareTraits, kPolicyUnits};

// The weights are stored as they lie in memory, which must then hold no padding.
static_assert(std::has_unique_object_representations_v<ValueNet>);
static_assert(std::has_unique_object_representations_v<PolicyNet>);

std::shared_ptr<const Network> read_network_fields(std::string_view bytes) {
  std::string_view rest = after_signature(bytes, kNetworkMagic, kNetworkVersion, "a network file");
  const auto side = take_bytes<std::uint32_t>(rest);
  if (side < kMinStartSide || side > kMaxSide)
    throw InputError("its board size is not from 4 to 10");
  if (take_bytes<NetworkShape>(rest) != kNetworkShape)
    throw InputError("its layers have the wrong shape");
  auto network = std::make_shared<Network>();
  network->side = static_cast<int>(side);
  take_bytes(rest, network->value);
  take_bytes(rest, network->policy);
  expect_final_checksum(bytes, rest);
  return network;
}

}  // namespace

std::string network_bytes(const Network& network) {
  std::string bytes = signature(kNetworkMagic, kNetworkVersion);
  append_bytes(bytes, static_cast<std::uint32_t>(network.side));
  append_bytes(bytes, kNetworkShape);
  append_bytes(bytes, network.value);
  append_bytes(bytes, network.policy);
  append_bytes(bytes, checksum(bytes));
  return bytes;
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
