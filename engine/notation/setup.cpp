#include "engine/notation/setup.hpp"

#include <algorithm>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

bool is_numbering(std::string_view word) {
  return word.back() == '.' && word.find_first_not_of("0123456789.") == std::string_view::npos;
}

}  // namespace

Game parse_setup(std::string_view text) {
  const std::vector<std::string_view> all_words = split_words(text);
  const std::span<const std::string_view> words(all_words);
  const bool is_start = !words.empty() && words[0] == "startpos";
  const auto starts_moves = [](std::string_view word) {
    return word == "moves" || is_numbering(word) || count_squares(word) > 0;
  };
  std::size_t at = std::min<std::size_t>(words.size(), 1);
  while (!is_start && at < words.size() && !starts_moves(words[at])) ++at;

  Game game(is_start ? Position::start() : parse_fen(join(words.first(at))));
  if (at < words.size() && words[at] == "moves") ++at;
  for (const std::string_view word : words.subspan(at)) {
    try {
      if (!is_numbering(word)) game.play(parse_move(word));
    } catch (const InputError& error) {
      throw InputError("move " + std::to_string(game.turns().size() + 1) + ": " + error.what());
    }
  }
  return game;
}

}  // namespace amazons
