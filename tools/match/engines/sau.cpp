#include <algorithm>

#include "engine/notation/sau.hpp"
#include "engine/support/text.hpp"
#include "tools/match/engines/dialects.hpp"

namespace amazons::match {
namespace {

// The platform calls the first player black. An engine cannot be told a move of its own side, so
// its games have no opening.
class SauEngine final : public Engine {
 public:
  SauEngine(const EngineSettings& settings, const Launcher& launch, Deadline deadline)
      : program_(launch()) {
    program_->send("name?\n", deadline);
    introduction_ = {read_name(deadline), untold_time_warning(settings.time)};
  }

  Introduction introduction() const override { return introduction_; }

  void new_game(const Position& /*start*/, Deadline /*deadline*/) override {}

  Move think(const Game& game, const ByColor<Clock>& /*clocks*/, Deadline deadline) override {
    const std::vector<Turn>& turns = game.turns();
    // "new black" starts the engine thinking, so it has to be sent on the clock.
    std::string text = turns.size() > 1 ? "" : (turns.empty() ? "new black\n" : "new white\n");
    if (!turns.empty()) text += "move " + to_sau(turns.back().move) + '\n';
    program_->send(text, deadline);
    return read_move(deadline);
  }

  void end_game(Deadline deadline) override { program_->send("end\n", deadline); }
  bool quit() override { return program_->quit("quit\n"); }

 private:
  std::string read_name(Deadline deadline) {
    for (;;) {
      const std::string line = program_->read_line(deadline);
      const std::vector<std::string_view> words = split_words(line);
      const auto keyword = std::ranges::find(words, "name");
      if (keyword != words.end()) return join({keyword + 1, words.end()});
    }
  }

  // The platform picks a move up anywhere in a line, and engines rely on it.
  Move read_move(Deadline deadline) {
    constexpr std::string_view kKeyword = "move ";
    for (;;) {
      const std::string line = program_->read_line(deadline);
      const std::size_t at = line.find(kKeyword);
      if (at == std::string::npos) continue;
      const std::string_view rest = trim(std::string_view(line).substr(at + kKeyword.size()));
      // Only capitals, or such chatter as "move decide" would pass for a move.
      const std::optional<Move> move = from_sau(rest.substr(0, 6));
      if (move && rest.starts_with(to_sau(*move))) return *move;
      if (at == 0) throw Forfeit(Reason::kIllegal, quote(line) + " is not a move");
    }
  }

  std::unique_ptr<Connection> program_;
  Introduction introduction_;
};

}  // namespace

std::unique_ptr<Engine> start_sau(const EngineSettings& settings, const Launcher& launch,
                                  Deadline deadline) {
  return std::make_unique<SauEngine>(settings, launch, deadline);
}

}  // namespace amazons::match
