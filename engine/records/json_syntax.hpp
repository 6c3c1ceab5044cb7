#pragma once

#include <string>
#include <string_view>

// Finds and checks the extent of JSON values before a library builds them, which takes memory and
// stack in step with their size and nesting.
namespace amazons {

// Deep enough for a variation within a variation at every move of a game.
inline constexpr int kMaxJsonNesting = 500;
inline constexpr std::size_t kMaxJsonValues = 4'000'000;  // within one outermost value

struct JsonExtent {
  std::string_view text;
  std::size_t keys = 0;
};

// The list or object at the front of `text`, or all of it if that never ends. Throws InputError
// past the limits.
JsonExtent first_json_value(std::string_view text);

// In quotes, with escapes.
std::string json_string(std::string_view text);

}  // namespace amazons
