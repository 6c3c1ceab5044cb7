#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/game.hpp"
#include "engine/score.hpp"

namespace amazons::match {

struct BookRequest {
  int count = 100;
  int size = kMaxSide;
  int plies = 4;
  std::uint64_t seed = 1;
  std::uint64_t nodes = 5000;  // for the search of each opening
  Score balance{100};          // the largest lead that either side may have
};

struct BookEntry {
  Game opening;
  Score score;  // White's
};

// Random openings that the engine finds balanced and cannot solve. No two reach the same position,
// even turned or mirrored. `on_progress` gets the number found. Throws InputError if the board has
// too few of them.
std::vector<BookEntry> make_book(const BookRequest& request,
                                 const std::function<void(int)>& on_progress);

}  // namespace amazons::match
