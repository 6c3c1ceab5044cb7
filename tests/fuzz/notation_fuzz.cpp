#include "engine/game.hpp"
#include "engine/notation/botzone.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/go.hpp"
#include "engine/notation/moves.hpp"
#include "engine/notation/sau.hpp"
#include "engine/notation/setup.hpp"
#include "engine/notation/uci.hpp"
#include "engine/support/text.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace amazons::fuzz {
namespace {

void read_wire_notations(std::string_view line) {
  if (const auto move = from_sau(line)) {
    require(from_sau(to_sau(*move)) == move, "SAU's move reads back");
  }
  if (const auto square = unless_refused([&] { return parse_go_square(line); })) {
    require(parse_go_square(to_go_text(*square)) == *square, "a Go square reads back");
  }
  const auto numbers = unless_refused([&] { return parse_botzone_line(line); });
  if (!numbers) return;
  for (const Color starter : kColors) {
    if (const auto move = unless_refused([&] { return from_botzone(*numbers, starter); })) {
      require(to_botzone(*move, starter) == *numbers, "Botzone's move reads back");
    }
  }
}

// Each line is tried as a FEN, a set-up, a colour, a square, and a move in the latest position.
void read_notation(std::string_view input) {
  Game game;
  for (const std::string_view line : split(input, '\n')) {
    read_wire_notations(line);
    if (const auto position = unless_refused([&] { return parse_fen(line); })) {
      require(parse_fen(to_fen(*position)) == *position, "a FEN reads back");
      game = Game(*position);
    }
    game = unless_refused([&] { return parse_setup(line); }).value_or(game);
    if (const auto color = unless_refused([&] { return parse_color(line); })) {
      require(parse_color(to_string(*color)) == *color, "a colour reads back");
    }
    if (const auto square = unless_refused([&] { return parse_square(line); })) {
      require(parse_square(to_string(*square)) == *square, "a square reads back");
    }
    if (const auto move = unless_refused([&] { return parse_move(line); })) {
      require(parse_move(to_string(*move)) == *move, "a move reads back");
      require(parse_move(to_uci(*move)) == *move, "UCI's move reads back");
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
