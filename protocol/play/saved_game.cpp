#include "protocol/play/saved_game.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/json.hpp"
#include "engine/records/json_syntax.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

using SavedJson = nlohmann::json;

constexpr std::string_view kSavedGameFormat = "amazons-play";

std::string human_colors_name(ByColor<bool> human) {
  return human.white == human.black ? "both" : human.white ? "white" : "black";
}

int saved_number(const SavedJson& object, const std::string& key, int highest) {
  return parse_integer(object.at(key).dump(), key, 0, highest);
}

SavedGame saved_game_from(const SavedJson& file) {
  if (const int version = saved_number(file, "version", INT32_MAX); version > kSavedGameVersion) {
    throw InputError("it has format version " + std::to_string(version) +
                     ", which is newer than this program");
  }
  std::vector<Record> records = read_json_records(file.at("games").dump());
  if (records.size() != 1) throw InputError("it should hold one game");
  const bool is_ended = file.at("ended").get<bool>() && winner(records[0]);
  SavedGame saved;
  saved.game = PlayedGame(std::move(records[0]), is_ended);
  saved.game.go_to(saved_number(file, "place", static_cast<int>(saved.game.length())));
  for (const auto& clock : file.at("ms_left").items()) {
    const int left = saved_number(file["ms_left"], clock.key(), kMaxMilliseconds);
    saved.clocks.set(parse_color(clock.key()), std::chrono::milliseconds(left));
  }
  saved.human = parse_human_colors(file.at("color").get<std::string>());
  saved.level = saved_number(file, "level", kMaxLevel);
  for (const auto& option : file.at("options").items()) {
    find_option(option.key()).set(saved.engine, option.value().get<std::string>());
  }
  return saved;
}

}  // namespace

ByColor<bool> parse_human_colors(std::string_view text) {
  const std::string name = to_lower(text);
  if (name == "white" || name == "w") return {true, false};
  if (name == "black" || name == "b") return {false, true};
  if (name == "both") return {true, true};
  throw InputError(quote(text) + " is not a side to play: use white, black or both");
}

std::string saved_game_text(const SavedGame& saved) {
  SavedJson file{{"format", kSavedGameFormat},
                 {"version", kSavedGameVersion},
                 {"color", human_colors_name(saved.human)},
                 {"level", saved.level},
                 {"place", saved.game.place()},
                 {"ended", saved.game.whole_is_ended()},
                 {"ms_left", SavedJson::object()},
                 {"options", SavedJson::object()}};
  for (const Color color : kColors) {
    if (const std::optional<Duration> left = saved.clocks.left(color)) {
      file["ms_left"][to_string(color)] = *left / std::chrono::milliseconds(1);
    }
  }
  for (const Option& option : all_options()) {
    const std::string value = option.get(saved.engine);
    if (value != option.get(Settings())) file["options"][std::string(option.name)] = value;
  }
  std::string text = file.dump(-1, ' ', false, SavedJson::error_handler_t::replace);
  text.pop_back();
  // Under this key, the readers of records find the game too.
  return text + ",\"games\":[\n" + to_json_line(saved.game.whole()) + "]}\n";
}

bool is_saved_game(std::string_view text) {
  return text.find('"' + std::string(kSavedGameFormat) + '"') != std::string_view::npos;
}

SavedGame parse_saved_game(std::string_view text) {
  if (!is_saved_game(text)) throw InputError("play did not save it: open a record with --load");
  first_json_value(text);  // for the limits
  try {
    return saved_game_from(SavedJson::parse(text));
  } catch (const SavedJson::exception& error) {
    const std::string_view cause = error.what();
    throw InputError("it is damaged:" + single_line(cause.substr(cause.find(']') + 1, 200)));
  }
}

SavedGame load_saved_game(const std::filesystem::path& path) {
  if (std::error_code unknown; !std::filesystem::exists(path, unknown)) {
    throw InputError("there is no game to resume in " + quote(path.string()));
  }
  const std::string text = read_file(path, kMaxSavedGameMebibytes);
  try {
    return parse_saved_game(text);
  } catch (const InputError& error) {
    throw InputError("cannot resume " + quote(path.string()) + ": " + error.what());
  }
}

}  // namespace amazons
