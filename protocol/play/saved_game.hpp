#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "protocol/play/clocks.hpp"
#include "protocol/play/played_game.hpp"
#include "protocol/session/options.hpp"

// All that `play --resume` needs. docs/playing.md describes the file.
namespace amazons {

inline constexpr int kMaxLevel = 6;

inline constexpr int kSavedGameVersion = 1;
inline constexpr std::size_t kMaxSavedGameMebibytes = 32;

struct SavedGame {
  PlayedGame game;
  Clocks clocks;
  ByColor<bool> human{true, false};
  int level = 0;
  Settings engine;
};

// "white", "black", or "both" for two people. Throws InputError.
ByColor<bool> parse_human_colors(std::string_view text);

std::string saved_game_text(const SavedGame& saved);

// Whether the text claims to be one, of any version.
bool is_saved_game(std::string_view text);

// These throw InputError.
SavedGame parse_saved_game(std::string_view text);
SavedGame load_saved_game(const std::filesystem::path& path);

}  // namespace amazons
