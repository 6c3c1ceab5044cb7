#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "tools/match/engines/dialects.hpp"
#include "tools/match/engines/gtp_client.hpp"
#include "tools/match/model/openings.hpp"

namespace amazons::match {
namespace {

constexpr std::string_view kLastSearch = "amazons-last-search";

// The nearest that time_settings can say: whole seconds, never zero, and no increment.
TimeControl in_standard_gtp(const TimeControl& wanted) {
  const auto whole = [](Milliseconds time) -> Milliseconds {
    return std::max(std::chrono::floor<std::chrono::seconds>(time), std::chrono::seconds(1));
  };
  if (wanted.base.count() == 0) return {.movetime = whole(wanted.movetime + wanted.increment)};
  return {.base = whole(wanted.base), .period_moves = wanted.period_moves};
}

std::int64_t gtp_seconds(Milliseconds time) { return time.count() / 1000; }

class GtpEngine final : public Engine {
 public:
  GtpEngine(const EngineSettings& settings, const Launcher& launch, Deadline deadline)
      : client_(launch(), deadline) {
    for (const char* const question : {"name", "version"}) {
      if (!client_.lists(question)) continue;
      const GtpClient::Reply reply = client_.ask(question, deadline);
      if (reply.succeeded) introduction_.version += reply.text + ' ';
    }
    if (client_.lists("set_game")) client_.order({"set_game Amazons"}, deadline);
    const TimeControl& time = settings.time;
    if (time.is_timed()) agree_on_time(time, deadline);
    if (time.nodes > 0) set("nodes", std::to_string(time.nodes), deadline);
    if (time.depth > 0) set("depth", std::to_string(time.depth), deadline);
    for (const auto& [name, value] : settings.options) set(name, value, deadline);
  }

  Introduction introduction() const override { return introduction_; }

  void new_game(const Position& start, Deadline deadline) override {
    turns_known_ = 0;
    if (is_standard_start(start)) {
      client_.order({fmt::format("boardsize {}", start.size().width), "clear_board"}, deadline);
    } else if (client_.lists("amazons-setup")) {
      client_.order({"clear_board", "amazons-setup " + to_fen(start)}, deadline);
    } else {
      throw InputError("does not list amazons-setup, so it cannot start from a FEN");
    }
    if (standard_time_ && client_.lists("time_settings")) {
      client_.order({time_settings(*standard_time_)}, deadline);
    }
  }

  Move think(const Game& game, const ByColor<Clock>& clocks, Deadline deadline) override {
    std::vector<std::string> commands;
    for (; turns_known_ < game.turns().size(); ++turns_known_) {
      const Turn turn = game.turns()[turns_known_];
      commands.push_back("play " + to_string(turn.color) + ' ' + gtp_move(turn.move));
    }
    const Color color = game.position().side_to_move();
    if (auto command = time_command(color, clocks[color])) commands.push_back(*command);
    commands.push_back("genmove " + to_string(color));
    ++turns_known_;
    is_search_due_ = client_.lists(kLastSearch);
    return parse_reply(client_.order(commands, deadline, is_search_due_ ? kLastSearch : ""));
  }

  Ply last_search(Deadline deadline) override {
    Ply ply;
    if (!std::exchange(is_search_due_, false)) return ply;
    const GtpClient::Reply reply = client_.read_reply(kLastSearch, deadline);
    if (reply.succeeded) read_search_figures(split_words(reply.text), Color::kWhite, ply);
    return ply;
  }

  // After a resignation one reply is still unread.
  void end_game(Deadline deadline) override { last_search(deadline); }

  bool quit() override { return client_.quit(); }

 private:
  static std::string time_settings(const TimeControl& time) {
    if (time.has_movetime()) return fmt::format("time_settings 0 {} 1", gtp_seconds(time.movetime));
    if (time.period_moves == 0) return fmt::format("time_settings {} 0 0", gtp_seconds(time.base));
    return fmt::format("time_settings 0 {} {}", gtp_seconds(time.base), time.period_moves);
  }

  void agree_on_time(const TimeControl& time, Deadline deadline) {
    if (time.has_movetime() ? sets_movetime(time.movetime, deadline)
                            : has_fine_clock(time, deadline)) {
      return;
    }
    standard_time_ = in_standard_gtp(time);
    const TimeControl wanted{time.movetime, time.base, time.increment, 0, 0, time.period_moves};
    if (!client_.lists("time_settings") && !client_.lists("time_left")) {
      introduction_.time_warning = untold_time_warning(time);
    } else if (*standard_time_ != wanted) {
      introduction_.time_warning = fmt::format(
          "is told {} instead of {}, as standard GTP has {}", describe(*standard_time_),
          describe(wanted), time.increment.count() > 0 ? "no increment" : "only whole seconds");
    }
  }

  // An engine that was started with a shorter time of its own is meant to keep it.
  bool sets_movetime(Milliseconds wanted, Deadline deadline) {
    if (!client_.lists("amazons-set")) return false;
    const Milliseconds time = std::min(wanted, own_movetime(deadline).value_or(wanted));
    if (time < wanted) {
      introduction_.time_warning =
          fmt::format("keeps its own {} ms a move instead of {}", time.count(), wanted.count());
    }
    return client_.ask(fmt::format("amazons-set movetime {}", time.count()), deadline).succeeded;
  }

  std::optional<Milliseconds> own_movetime(Deadline deadline) {
    if (!client_.lists("amazons-options")) return std::nullopt;
    const std::string options = client_.ask("amazons-options", deadline).text;
    for (const std::string_view line : split(options, '\n')) {
      const std::vector<std::string_view> words = split_words(line);
      if (words.size() != 2 || words[0] != "movetime" || words[1] == "0") continue;
      return Milliseconds(parse_integer<std::int64_t>(words[1], "its movetime", 1, INT64_MAX));
    }
    return std::nullopt;
  }

  // Not every engine that lists amazons-clock takes the moves to go.
  bool has_fine_clock(const TimeControl& time, Deadline deadline) {
    return client_.lists("amazons-clock") &&
           (time.period_moves == 0 ||
            client_.ask(fine_clock(Color::kWhite, Clock(time, {})), deadline).succeeded);
  }

  static std::string fine_clock(Color color, const Clock& clock) {
    return fmt::format("amazons-clock {} {} {}{}", to_string(color), clock.left().count(),
                       clock.control().increment.count(),
                       clock.moves_to_go() > 0 ? fmt::format(" {}", clock.moves_to_go()) : "");
  }

  std::optional<std::string> time_command(Color color, const Clock& clock) const {
    if (!standard_time_) {
      return clock.control().has_clock() ? std::optional(fine_clock(color, clock)) : std::nullopt;
    }
    if (!client_.lists("time_left")) return std::nullopt;
    const bool is_per_move = standard_time_->has_movetime();
    return fmt::format("time_left {} {} {}", to_string(color),
                       gtp_seconds(is_per_move ? standard_time_->movetime : clock.left()),
                       is_per_move ? 1 : clock.moves_to_go());
  }

  void set(const std::string& name, const std::string& value, Deadline deadline) {
    if (!client_.lists("amazons-set")) {
      throw InputError("does not list amazons-set, so " + quote(name) + " cannot be set");
    }
    const std::string command = "amazons-set " + name + ' ' + value;
    if (const GtpClient::Reply reply = client_.ask(command, deadline); !reply.succeeded) {
      throw InputError("refused " + quote(command) + ": " + quote(reply.text));
    }
  }

  GtpClient client_;
  Introduction introduction_;
  std::optional<TimeControl> standard_time_;  // if the engine lacks the finer commands
  std::size_t turns_known_ = 0;
  bool is_search_due_ = false;
};

}  // namespace

std::unique_ptr<Engine> start_gtp(const EngineSettings& settings, const Launcher& launch,
                                  Deadline deadline) {
  return std::make_unique<GtpEngine>(settings, launch, deadline);
}

}  // namespace amazons::match
