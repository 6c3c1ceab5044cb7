#include <algorithm>

#include "tests/fuzz/fuzz.hpp"
#include "tools/match/engines/engine.hpp"

namespace amazons::fuzz {
namespace {

// An engine that says the lines of a text, whatever it is asked. A NUL byte on a line of its own is
// the end of one process's output.
class Recital final : public match::Connection {
 public:
  explicit Recital(std::string_view& text) : text_(text) {}

  std::optional<std::string> next_line(match::Deadline /*deadline*/) override {
    if (text_.empty()) return std::nullopt;
    const std::string_view line = text_.substr(0, text_.find('\n'));
    text_.remove_prefix(std::min(line.size() + 1, text_.size()));
    if (line.size() == 1 && line[0] == '\0') return std::nullopt;
    return std::string(line);
  }

  void send(std::string_view /*text*/, match::Deadline /*deadline*/) override {}
  void close_input() override {}
  bool quit(std::string_view /*command*/) override { return true; }
  void suspend() override {}
  void resume() override {}

 private:
  std::string describe_exit() override { return "said no more"; }

  std::string_view& text_;
};

// The last choice is Botzone's JSON.
match::EngineSettings engine_settings_for(std::size_t choice) {
  match::EngineSettings settings;
  settings.protocol =
      static_cast<match::Protocol>(std::min(choice, match::kProtocolNames.size() - 1));
  settings.time.movetime = match::Milliseconds(100);
  if (choice == match::kProtocolNames.size()) settings.options = {{"json", "true"}};
  return settings;
}

// The engine plays both sides until it is at fault.
void referee_replies(std::string_view input) {
  const match::EngineSettings settings =
      engine_settings_for(take_choice(input, match::kProtocolNames.size() + 1));
  const auto engine =
      match::start_engine(settings, [&] { return std::make_unique<Recital>(input); }, {});
  const match::Clock clock(settings.time, {});
  Game game(Position::start(settings.protocol == match::Protocol::kBotzone ? 8 : 10));
  engine->new_game(game.start(), {});
  for (;;) {
    const Move move = engine->think(game, {clock, clock}, {});
    require(std::ranges::all_of(std::array{move.from, move.to, move.arrow},
                                [](Square square) { return BoardSize().contains(square); }),
            "a reply's squares are on the largest board");
    const Score score = engine->last_search({}).score.value_or(Score());
    require(-kMaxScore <= score && score <= kMaxScore, "a score that is told fits on a board");
    game.play(move);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    referee_replies(as_text(data, size));
  } catch (const match::Forfeit&) {
    // Both are sound verdicts.
  } catch (const InputError&) {
  }
  return 0;
}

}  // namespace amazons::fuzz
