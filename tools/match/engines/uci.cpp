#include <algorithm>

#include "engine/notation/fen.hpp"
#include "engine/notation/uci.hpp"
#include "engine/support/text.hpp"
#include "tools/match/engines/dialects.hpp"

namespace amazons::match {
namespace {

constexpr std::size_t kMostUciOptions = 1000;

// UGI is UCI with a few words changed.
struct UciWords {
  std::string protocol;
  ByColor<std::string> sides;
};

std::string uci_position(const Game& game) {
  std::string text = game.start() == Position::start()
                         ? "position startpos"
                         : "position fen " + to_fen(game.start()) + " - - 0 1";
  if (!game.turns().empty()) text += " moves";
  for (const Turn& turn : game.turns()) text.append(" ").append(to_uci(turn.move));
  return text;
}

class UciEngine final : public Engine {
 public:
  UciEngine(const EngineSettings& settings, UciWords words, const Launcher& launch,
            Deadline deadline)
      : words_(std::move(words)), program_(launch()) {
    read_options(deadline);
    if (lists("UCI_Variant")) set("UCI_Variant", "amazons", deadline);
    for (const auto& [name, value] : settings.options) set(name, value, deadline);
    wait_until_ready(deadline);
  }

  Introduction introduction() const override { return {version_, ""}; }

  void new_game(const Position& /*start*/, Deadline deadline) override {
    program_->send(words_.protocol + "newgame\n", deadline);
    wait_until_ready(deadline);
  }

  Move think(const Game& game, const ByColor<Clock>& clocks, Deadline deadline) override {
    const Color color = game.position().side_to_move();
    program_->send(uci_position(game) + '\n' + go_command(color, clocks) + '\n', deadline);
    for (last_search_ = {};;) {
      const std::string line = program_->read_line(deadline);
      const std::vector<std::string_view> words = split_words(line);
      if (words.empty()) continue;
      if (words[0] == "info") read_search_figures(words, color, last_search_);
      if (words[0] == "bestmove") return parse_reply(words.size() > 1 ? words[1] : "");
    }
  }

  Ply last_search(Deadline /*deadline*/) override { return last_search_; }

  bool quit() override { return program_->quit("quit\n"); }

 private:
  void read_options(Deadline deadline) {
    program_->send(words_.protocol + '\n', deadline);
    for (std::string line; trim(line = program_->read_line(deadline)) != words_.protocol + "ok";) {
      const std::vector<std::string_view> words = split_words(line);
      if (words.size() < 3) continue;
      const auto name = words.begin() + 2;
      if (words[0] == "id" && words[1] == "name") version_ = join({name, words.end()});
      if (words[0] != "option" || options_.size() >= kMostUciOptions) continue;
      options_.push_back(to_lower(join({name, std::find(name, words.end(), "type")})));
      if (options_.back() == "uci_variant" && std::ranges::count(words, "var") > 0 &&
          std::ranges::count(words, "amazons") == 0) {
        throw InputError("does not list the variant amazons");
      }
    }
  }

  bool lists(std::string_view option) const {
    return std::ranges::count(options_, to_lower(option)) > 0;
  }

  void set(const std::string& name, const std::string& value, Deadline deadline) {
    if (!lists(name)) throw InputError("does not list the option " + quote(name));
    program_->send("setoption name " + name + " value " + value + '\n', deadline);
  }

  void wait_until_ready(Deadline deadline) {
    program_->send("isready\n", deadline);
    while (trim(program_->read_line(deadline)) != "readyok") continue;
  }

  std::string go_command(Color mover, const ByColor<Clock>& clocks) const {
    std::string text = "go";
    const auto add = [&](const std::string& name, std::int64_t value) {
      text.append(" ").append(name).append(" ").append(std::to_string(value));
    };
    const TimeControl& time = clocks[mover].control();
    if (time.has_clock()) {
      // Engines expect two clocks, so an opponent who has none is shown with the mover's.
      const auto shown = [&](Color color) -> const Clock& {
        return clocks[clocks[color].control().has_clock() ? color : mover];
      };
      for (const Color color : kColors) {
        add(words_.sides[color] + "time", shown(color).left().count());
      }
      for (const Color color : kColors) {
        add(words_.sides[color] + "inc", shown(color).control().increment.count());
      }
      if (time.period_moves > 0) add("movestogo", clocks[mover].moves_to_go());
    }
    if (time.has_movetime()) add("movetime", time.movetime.count());
    if (time.nodes > 0) add("nodes", time.nodes);
    if (time.depth > 0) add("depth", time.depth);
    return text;
  }

  UciWords words_;
  std::unique_ptr<Connection> program_;
  std::vector<std::string> options_;  // in lower case
  std::string version_;
  Ply last_search_;
};

}  // namespace

std::unique_ptr<Engine> start_uci_or_ugi(const EngineSettings& settings, const Launcher& launch,
                                         Deadline deadline) {
  const UciWords words = settings.protocol == Protocol::kUci ? UciWords{"uci", {"w", "b"}}
                                                             : UciWords{"ugi", {"p1", "p2"}};
  return std::make_unique<UciEngine>(settings, words, launch, deadline);
}

}  // namespace amazons::match
