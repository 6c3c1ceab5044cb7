#include <algorithm>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "tools/match/engines/dialects.hpp"

namespace amazons::match {
namespace {

constexpr std::size_t kLongestGtpReply = 64 * 1024;

// As Quarry writes it, D1-D7-G7: the one spelling that every GTP Amazons engine must read.
std::string gtp_move(Move move) {
  std::string text = to_string(move);
  for (char& c : text) {
    if (c == '/') c = '-';
    if (c >= 'a') c = static_cast<char>(c - 'a' + 'A');
  }
  return text;
}

// GTP counts whole seconds, and zero would mean no limit.
std::string gtp_seconds(Milliseconds time) {
  return std::to_string(std::max<std::int64_t>(time.count() / 1000, 1));
}

class GtpEngine final : public Engine {
 public:
  GtpEngine(const EngineSettings& settings, const Launcher& launch, Deadline deadline)
      : time_(settings.time), program_(launch()) {
    const GtpReply list = ask("list_commands", deadline);
    if (list.succeeded) {
      for (const std::string_view name : split_words(list.text)) commands_.emplace_back(name);
    }
    if (lists("set_game")) order({"set_game Amazons"}, deadline);
    if (time_.has_movetime() && lists("amazons-set")) {
      const std::string movetime = std::to_string(shorter_movetime(deadline).count());
      knows_movetime_ = ask("amazons-set movetime " + movetime, deadline).succeeded;
    }
    if (time_.nodes > 0) set("nodes", std::to_string(time_.nodes), deadline);
    if (time_.depth > 0) set("depth", std::to_string(time_.depth), deadline);
    for (const auto& [name, value] : settings.options) set(name, value, deadline);
  }

  void new_game(const Position& start, Deadline deadline) override {
    turns_known_ = 0;
    if (is_standard_start(start)) {
      order({"boardsize " + std::to_string(start.size().width), "clear_board"}, deadline);
    } else if (lists("amazons-setup")) {
      order({"clear_board", "amazons-setup " + to_fen(start)}, deadline);
    } else {
      throw InputError("does not list amazons-setup, so it cannot start from a FEN");
    }
    if (!needs_gtp_time() || !lists("time_settings")) return;
    order({time_.has_clock() ? "time_settings " + gtp_seconds(time_.base) + " 0 0"
                             : "time_settings 0 " + gtp_seconds(time_.movetime) + " 1"},
          deadline);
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
    return parse_reply(order(commands, deadline));
  }

  void quit() override { program_->quit("quit\n"); }

 private:
  struct GtpReply {
    bool succeeded;
    std::string text;
  };

  bool lists(std::string_view command) const { return std::ranges::count(commands_, command) > 0; }

  // An engine that was started with a shorter time of its own is meant to keep it.
  Milliseconds shorter_movetime(Deadline deadline) {
    if (!lists("amazons-options")) return time_.movetime;
    const std::string options = order({"amazons-options"}, deadline);
    for (const std::string_view line : split(options, '\n')) {
      const std::vector<std::string_view> words = split_words(line);
      if (words.size() != 2 || words[0] != "movetime" || words[1] == "0") continue;
      const Milliseconds own(parse_integer<std::int64_t>(words[1], "its movetime", 1, INT64_MAX));
      return std::min(own, time_.movetime);
    }
    return time_.movetime;
  }

  bool needs_gtp_time() const {
    return time_.has_clock() ? !lists("amazons-clock") : time_.has_movetime() && !knows_movetime_;
  }

  std::optional<std::string> time_command(Color color, const Clock& clock) const {
    if (needs_gtp_time()) {
      if (!lists("time_left")) return std::nullopt;
      return "time_left " + to_string(color) + ' ' +
             (time_.has_clock() ? std::to_string(clock.left().count() / 1000) + " 0"
                                : gtp_seconds(time_.movetime) + " 1");
    }
    if (!time_.has_clock()) return std::nullopt;
    return "amazons-clock " + to_string(color) + ' ' + std::to_string(clock.left().count()) + ' ' +
           std::to_string(time_.increment.count());
  }

  void set(const std::string& name, const std::string& value, Deadline deadline) {
    if (!lists("amazons-set")) {
      throw InputError("does not list amazons-set, so " + quote(name) + " cannot be set");
    }
    order({"amazons-set " + name + ' ' + value}, deadline);
  }

  // Skips banners and other chatter before the reply.
  GtpReply read_reply(Deadline deadline) {
    std::string line;
    while (!line.starts_with('=') && !line.starts_with('?')) line = program_->read_line(deadline);
    const bool succeeded = line[0] == '=';
    std::string text = line.substr(1);
    while (!trim(line = program_->read_line(deadline)).empty()) {
      if (text.size() < kLongestGtpReply) text.append("\n").append(line);
    }
    return {succeeded, std::string(trim(text))};
  }

  GtpReply ask(const std::string& command, Deadline deadline) {
    program_->send(command + '\n', deadline);
    return read_reply(deadline);
  }

  // Sends the commands together, which saves task switches. All must succeed; returns the last
  // reply.
  std::string order(const std::vector<std::string>& commands, Deadline deadline) {
    std::string text;
    for (const std::string& command : commands) text.append(command).append("\n");
    program_->send(text, deadline);
    GtpReply reply{};
    for (const std::string& command : commands) {
      reply = read_reply(deadline);
      if (!reply.succeeded) {
        throw Forfeit(Reason::kIllegal, "refused " + quote(command) + ": " + quote(reply.text));
      }
    }
    return reply.text;
  }

  TimeControl time_;
  std::unique_ptr<Connection> program_;
  std::vector<std::string> commands_;
  bool knows_movetime_ = false;
  std::size_t turns_known_ = 0;
};

}  // namespace

std::unique_ptr<Engine> start_gtp(const EngineSettings& settings, const Launcher& launch,
                                  Deadline deadline) {
  return std::make_unique<GtpEngine>(settings, launch, deadline);
}

}  // namespace amazons::match
