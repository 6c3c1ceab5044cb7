#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "engine/support/text.hpp"

// What the readers and writers of JSON share. The readers throw InputError.
namespace amazons::match {

using Json = nlohmann::ordered_json;

inline constexpr std::int64_t kLargestStoredNumber = 1'000'000'000'000;

// Engines and command lines may hold bytes that are not UTF-8.
inline std::string json_text(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// Hands the parsed text to `read`. Nesting is limited because copying a value recurses.
template <typename Read>
auto read_json(std::string_view text, Read read) {
  static constexpr int kDeepest = 16;
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kDeepest) throw InputError("the JSON is nested too deeply");
    return true;
  };
  try {
    return read(Json::parse(text, limit_depth));
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError("bad JSON: " + quote(message.substr(message.find("] ") + 2)));
  }
}

template <typename Integer>
Integer integer_at(const Json& object, const char* key, Integer lowest, Integer highest) {
  const Json& value = object.at(key);
  return parse_integer(
      value.is_number_unsigned() ? std::to_string(value.get<std::uint64_t>()) : json_text(value),
      key, lowest, highest);
}

template <typename Enum, typename Names>
Enum name_at(const Json& object, const char* key, const Names& names) {
  const std::string name = object.at(key).get<std::string>();
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw InputError(quote(name) + " is not a known " + key);
  return static_cast<Enum>(found - names.begin());
}

}  // namespace amazons::match
