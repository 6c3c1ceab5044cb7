#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "engine/game.hpp"
#include "engine/support/error.hpp"
#include "engine/support/random.hpp"

namespace amazons::testing {

// Rows from the top, split by '|': '.' is empty, '#' blocked, 'W' and 'B' amazons.
Position diagram(std::string_view rows, Color side_to_move = Color::kWhite);

// Uniformly random moves until the game ends or has `max_turns`.
Game random_game(const Position& start, Random& random, std::size_t max_turns = 100);

// Any rectangle, with any number of amazons and arrows.
Position random_setup(Random& random);

// A path in the source tree.
std::filesystem::path source_path(std::string_view relative);

// A path in the optional folder of outside data, ../shared, if it is there.
std::optional<std::filesystem::path> shared_path(std::string_view relative);

std::string file_text(const std::filesystem::path& path);

// A new folder that is deleted with this object.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

// The message of the InputError that `action` throws, or "no error".
template <typename Action>
std::string error_of(Action&& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace amazons::testing
