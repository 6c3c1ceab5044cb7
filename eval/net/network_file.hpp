#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "eval/net/network.hpp"

// docs/formats.md describes the format.
namespace amazons {

inline constexpr int kMostNetworkMegabytes = 4;

// By its first bytes alone.
bool is_network_file(std::string_view bytes);

// In the latest version.
std::string network_bytes(const Network& network);

// Tells networks apart, whichever version their files have. Files of self-play games hold it.
std::uint64_t network_fingerprint(const Network& network);

// Both throw InputError for a wrong version, shape, length or checksum.
std::shared_ptr<const Network> read_network(std::string_view bytes);
std::shared_ptr<const Network> load_network(const std::string& path);

// The files in eval/nets, as they were at build time.
const std::vector<std::shared_ptr<const Network>>& embedded_networks();

}  // namespace amazons
