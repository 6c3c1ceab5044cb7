#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "engine/game.hpp"
#include "engine/records/move_text.hpp"

// A bare list of moves says neither which board it is on nor where its games end. The rules tell.
namespace amazons {

// What stands between a move and the one before it.
enum class Gap : std::uint8_t { kNone, kLine, kParagraph };

struct ListedMove {
  WrittenMove move;
  std::string text;
  int line = 0;
  Gap gap = Gap::kNone;
  std::optional<Color> color{};  // if the file names it, which lets a side move twice running
};

// The game at the front of `moves`. With no `start` it is on the standard set-up of whichever size
// and first player fit; 10x10 with White first if that does. The game takes every move unless a
// new one clearly begins. Throws InputError for a move that fits neither.
Game replay_first_game(std::span<const ListedMove> moves, const std::optional<Position>& start);

// The same, where a `side` rules out the other sizes.
Game replay_first_game(std::span<const ListedMove> moves, const std::optional<Position>& start,
                       std::optional<int> side);

}  // namespace amazons
