#pragma once

#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace amazons {

// Nothing unless the whole text is a finite number, such as -2, 0.5 or 1e6.
inline std::optional<double> read_decimal(std::string_view text) {
  std::istringstream in{std::string(text)};
  in.imbue(std::locale::classic());
  double value = 0;
  return in >> std::noskipws >> value && in.eof() ? std::optional(value) : std::nullopt;
}

}  // namespace amazons
