#include <algorithm>
#include <charconv>

#include "engine/records/decimal.hpp"
#include "tools/match/engines/dialects.hpp"

namespace amazons::match {
namespace {

template <typename Integer>
std::optional<Integer> whole_number(std::string_view text) {
  Integer value{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && stop == text.data() + text.size() ? std::optional(value)
                                                                   : std::nullopt;
}

// From the two words after "score". A forced win has no margin, and counts as the largest lead.
std::optional<Score> told_score(std::string_view first, std::string_view second) {
  if (first == "mate") {
    const std::optional<int> moves = whole_number<int>(second);
    return moves ? std::optional(*moves > 0 ? kMaxScore : -kMaxScore) : std::nullopt;
  }
  const std::optional<std::int64_t> hundredths =
      first == "cp" ? parse_decimal(second, 0) : parse_decimal(first, 2);
  if (!hundredths) return std::nullopt;
  const std::int64_t most = kMaxScore.hundredths();
  return Score(static_cast<int>(std::clamp(*hundredths, -most, most)));
}

}  // namespace

void read_search_figures(std::span<const std::string_view> words, Color side, Ply& ply) {
  words = {words.begin(), std::ranges::find(words, "string")};  // the rest is free text
  const auto multipv = std::ranges::find(words, "multipv");
  if (words.end() - multipv > 1 && multipv[1] != "1") return;
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const std::string_view value = words[i + 1];
    if (words[i] == "depth") {
      if (const auto depth = whole_number<std::uint16_t>(value)) ply.depth = *depth;
    } else if (words[i] == "nodes") {
      if (const auto nodes = whole_number<std::uint64_t>(value)) ply.nodes = *nodes;
    } else if (words[i] == "score") {
      const auto score = told_score(value, i + 2 < words.size() ? words[i + 2] : "");
      if (score) ply.score = side == Color::kWhite ? *score : -*score;
    }
  }
}

}  // namespace amazons::match
