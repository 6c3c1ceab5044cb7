#include "tools/match/play/resume.hpp"

#include <algorithm>

#include "tools/match/store/folder.hpp"

namespace amazons::match {
namespace {

namespace fs = std::filesystem;

int count_files_named(const Settings& settings, const fs::path& directory) {
  int count = 0;
  for (const EngineSettings& engine : settings.engines) {
    for (const std::string& word : engine.words) {
      if (std::error_code error; fs::is_regular_file(directory / word, error)) ++count;
    }
  }
  return count;
}

std::string default_name(EngineSettings engine) {
  engine.name.clear();
  std::vector<EngineSettings> alone{std::move(engine)};
  name_engines(alone);
  return alone[0].name;
}

}  // namespace

Settings settings_to_resume(const fs::path& folder) {
  Settings settings = read_settings(folder);
  if (std::error_code error; fs::is_directory(settings.directory, error)) return settings;
  // Most matches are started where their folder is made, and the two are moved together.
  const fs::path here = fs::current_path();
  const fs::path parent = fs::canonical(folder).parent_path();
  settings.directory =
      count_files_named(settings, parent) > count_files_named(settings, here) ? parent : here;
  return settings;
}

void inherit_settings(Settings& given, const Settings& stored) {
  const auto is_same = [&](const std::string& word, const std::string& stored_word) {
    std::error_code error;
    return word == stored_word || fs::equivalent(word, stored.directory / stored_word, error);
  };
  given.directory = stored.directory;
  if (given.event.empty()) given.event = stored.event;
  for (std::size_t i = 0; i < std::min(given.engines.size(), stored.engines.size()); ++i) {
    EngineSettings& engine = given.engines[i];
    const EngineSettings& old = stored.engines[i];
    engine.introduction = old.introduction;
    if (!std::ranges::equal(engine.words, old.words, is_same)) continue;
    // The rest is the number that tells twins apart.
    if (const std::string stem = default_name(engine); engine.name.starts_with(stem)) {
      const std::string renamed = default_name(old) + engine.name.substr(stem.size());
      if (renamed == old.name) engine.name = renamed;
    }
    engine.words = old.words;
  }
}

}  // namespace amazons::match
