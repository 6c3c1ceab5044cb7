#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace amazons {

// The character sets have iconv's names, and an empty one is the system's own. A byte that means
// nothing becomes U+FFFD. Nothing if the system lacks one of the sets.
std::optional<std::string> transcode(std::string_view bytes, const std::string& from,
                                     const std::string& to);

}  // namespace amazons
