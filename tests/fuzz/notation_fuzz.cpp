#include "engine/game.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace amazons::fuzz {
namespace {

// Each line is tried as a FEN, a colour, a square, and a move in the latest position.
void read_notation(std::string_view input) {
  Game game;
  for (const std::string_view line : split(input, '\n')) {
    if (const auto position = unless_refused([&] { return parse_fen(line); })) {
      require(parse_fen(to_fen(*position)) == *position, "a FEN reads back");
      game = Game(*position);
    }
    if (const auto color = unless_refused([&] { return parse_color(line); })) {
      require(parse_color(to_string(*color)) == *color, "a colour reads back");
    }
    if (const auto square = unless_refused([&] { return parse_square(line); })) {
      require(parse_square(to_string(*square)) == *square, "a square reads back");
    }
    if (const auto move = unless_refused([&] { return parse_move(line); })) {
      require(parse_move(to_string(*move)) == *move, "a move reads back");
      const Position before = game.position();
      try {
        game.play(*move);
      } catch (const InputError&) {
        require(game.position() == before, "a refused move changes nothing");
      }
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  read_notation(as_text(data, size));
  return 0;
}

}  // namespace amazons::fuzz
