#include "engine/records/json_syntax.hpp"

#include "engine/records/encoding.hpp"
#include "engine/support/error.hpp"

namespace amazons {

JsonExtent first_json_value(std::string_view text) {
  JsonExtent extent{text};
  std::size_t values = 0;
  bool in_string = false;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') in_string = !in_string;
    if (in_string) {
      if (c == '\\') ++i;
    } else if (c == ':') {
      ++extent.keys;
    } else if (c == ',' || c == '[' || c == '{') {
      if (c != ',' && ++depth > kMaxJsonNesting) {
        throw InputError("the JSON is nested over " + std::to_string(kMaxJsonNesting) + " deep");
      }
      if (++values > kMaxJsonValues) {
        throw InputError("the JSON has over " + std::to_string(kMaxJsonValues) +
                         " values: give each game a line of its own");
      }
    } else if ((c == ']' || c == '}') && --depth <= 0) {
      extent.text = text.substr(0, i + 1);
      break;
    }
  }
  return extent;
}

std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable_lines(text)) {
    if (c == '"' || c == '\\' || c == '\n') quoted += '\\';
    quoted += c == '\n' ? 'n' : c;
  }
  return quoted + '"';
}

}  // namespace amazons
