#include "protocol/play/autosave.hpp"

#include <cstdlib>
#include <utility>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "protocol/play/repeat.hpp"

namespace amazons {
namespace {

constexpr std::chrono::seconds kAutosavePeriod{2};

// Empty if there is no such file.
std::string earlier_autosave(const std::filesystem::path& path) {
  std::error_code unknown;
  if (!std::filesystem::exists(path, unknown)) return "";
  const bool is_file = std::filesystem::is_regular_file(path, unknown);
  std::string text = is_file ? read_file(path, kMaxSavedGameMebibytes) : "";
  if (is_file && (text.empty() || is_saved_game(text))) return text;
  throw InputError(quote(path.string()) + " holds something other than a game that play saved");
}

// Each save makes a new file, so the lock needs one of its own.
std::filesystem::path make_autosave_lock(std::filesystem::path path) {
  earlier_autosave(path);
  if (std::error_code ignored; path == default_autosave_path()) {
    std::filesystem::create_directories(path.parent_path(), ignored);
  }
  append_to_file(path += ".lock", "");
  return path;
}

}  // namespace

std::filesystem::path default_autosave_path() {
  for (const auto& [variable, below] :
       {std::pair("XDG_STATE_HOME", ""), {"LOCALAPPDATA", ""}, {"HOME", ".local/state"}}) {
    const char* const folder = std::getenv(variable);
    if (folder == nullptr || *folder == '\0') continue;
    return std::filesystem::path(folder) / below / "amazons" / "play.json";
  }
  return "amazons-play.json";
}

Autosave::Autosave(std::filesystem::path path)
    : path_(std::move(path)),
      lock_(make_autosave_lock(path_),
            "another game is being saved in " + quote(path_.string()) + ": give --autosave FILE") {}

void Autosave::begin_new_game() {
  refresher_ = std::jthread();
  is_new_game_ = true;
}

void Autosave::save(const SavedGame& saved) {
  refresher_ = std::jthread();
  if (const std::string earlier = is_new_game_ ? earlier_autosave(path_) : ""; !earlier.empty()) {
    write_file(std::filesystem::path(path_) += ".old", earlier);
  }
  is_new_game_ = false;
  write_file(path_, saved_game_text(saved));
  if (!saved.clocks.are_running()) return;
  refresher_ = repeat_every(kAutosavePeriod, [path = path_, saved] {
    try {
      write_file(path, saved_game_text(saved));
    } catch (const InputError&) {
      // The save after the next move reports it.
    }
  });
}

}  // namespace amazons
