#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/records/transcode.hpp"

namespace amazons {

std::optional<std::string> transcode(std::string_view bytes, const std::string& from,
                                     const std::string& to) {
  iconv_t converter = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string converted;
  while (!bytes.empty()) {
    std::array<char, 4096> buffer;
    char* input = const_cast<char*>(bytes.data());  // iconv only reads it
    char* output = buffer.data();
    std::size_t room = buffer.size();
    // A slice at a time: given a long input and a short output, glibc converts far ahead.
    std::size_t left = std::min(bytes.size(), buffer.size() / 4);
    iconv(converter, &input, &left, &output, &room);
    converted.append(buffer.data(), output);
    if (input == bytes.data()) converted += "\ufffd";
    bytes.remove_prefix(std::max<std::ptrdiff_t>(input - bytes.data(), 1));
  }
  iconv_close(converter);
  return converted;
}

}  // namespace amazons
