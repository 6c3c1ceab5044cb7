#include <algorithm>
#include <array>
#include <sstream>

#include "engine/support/text.hpp"
#include "protocol/cli/serve.hpp"
#include "protocol/io/mouse.hpp"
#include "protocol/play/play.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace amazons::fuzz {
namespace {

// Parts of the commands and options that touch files, or take as much time or memory as asked.
constexpr std::array kUnsafeWords{"printsgf", "load",    "save",   "log",         "net",    "perft",
                                  "solve",    "fill",    "puzzle", "final_score", "player", "hash",
                                  "level",    "threads", "hint",   "count"};

bool is_safe(std::string_view input) {
  // GTP drops control characters, even inside a word.
  std::string text = to_lower(input);
  std::erase_if(text, [](unsigned char c) { return c < ' ' || c == 127; });
  return std::ranges::none_of(
      kUnsafeWords, [&](const char* word) { return text.find(word) != std::string::npos; });
}

void serve_dialect(Protocol protocol, std::istream& in, std::ostream& out) {
  Settings settings;
  settings.protocol = protocol;
  settings.player = PlayerKind::kRandom;
  Session session(settings);
  serve(session, in, out);
}

void play_as_a_person(std::istream& in, std::ostream& out) {
  PlaySettings settings;
  settings.player.kind = PlayerKind::kRandom;
  run_play(settings, in, out);
}

void type_keys(std::istream& in) {
  while (in) read_mouse_report(in.get(), [&] { return in.get(); });
}

void resume_game(std::string_view input) {
  const auto saved = unless_refused([&] { return parse_saved_game(input); });
  if (!saved) return;
  const SavedGame again = parse_saved_game(saved_game_text(*saved));
  require(again.game.game() == saved->game.game(), "a saved game reads back");
}

void converse(std::string_view input) {
  constexpr auto kDialects = static_cast<std::size_t>(Protocol::kBotzone) + 1;
  const std::size_t choice = take_choice(input, kDialects + 3);
  if (choice == kDialects + 2) return resume_game(input);
  if (!is_safe(input)) return;
  std::istringstream in{std::string(input)};
  std::ostringstream out;
  if (choice < kDialects) return serve_dialect(static_cast<Protocol>(choice), in, out);
  if (choice == kDialects) return play_as_a_person(in, out);
  type_keys(in);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  converse(as_text(data, size));
  return 0;
}

}  // namespace amazons::fuzz
