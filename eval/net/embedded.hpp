#pragma once

#include <string_view>
#include <vector>

namespace amazons {

// The bytes of each file in eval/nets. embed.cmake generates the definition.
std::vector<std::string_view> embedded_network_files();

}  // namespace amazons
