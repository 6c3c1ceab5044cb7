#include "tools/match/play/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "engine/movegen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "tools/match/engines/gtp_client.hpp"
#include "tools/match/model/openings.hpp"
#include "tools/match/play/seat.hpp"

namespace amazons::match {
namespace {

// Keeps the check of a slow engine short.
constexpr std::chrono::seconds kMostThinkingInTrialGame{5};

class EngineCheck {
 public:
  EngineCheck(const Settings& settings, std::ostream& out, const std::stop_token& stop)
      : settings_(settings), own_(settings.engines[0]), out_(out), seat_(settings, 0, stop) {}

  bool run() {
    out_ << fmt::format("Checking {} under {} on {}x{}, with {}\n", quote(own_.name),
                        kProtocolNames[static_cast<std::size_t>(own_.protocol)], settings_.size,
                        settings_.size, describe(own_.time));
    const bool can_play = plays_both_colors();
    if (can_play && own_.protocol == Protocol::kGtp) probe_gtp();
    out_ << '\n' << quote(own_.name) << (can_play ? " can" : " cannot") << " play a match\n";
    return can_play;
  }

 private:
  void pass(std::string_view what) { out_ << "ok    " << what << std::endl; }

  void warn(std::string_view what, std::string_view advice) {
    out_ << "warn  " << what << "\n      " << advice << std::endl;
  }

  Deadline deadline() const {
    return std::chrono::steady_clock::now() + settings_.patience.timeout;
  }

  bool plays_both_colors() {
    try {
      seat_.prepare(Position::start(settings_.size));
      report_introduction(seat_.introduction());
      for (const Color color : kColors) play_trial_game(color);
    } catch (const StartFailure& failure) {
      out_ << "FAIL  " << failure.what() << '\n';
      return false;
    } catch (const Forfeit& fault) {
      out_ << "FAIL  " << seat_.explain(fault) << '\n';
      return false;
    }
    if (!seat_.dismiss()) warn("does not exit", "Exit on quit, and at the end of the input.");
    return true;
  }

  void report_introduction(const Introduction& told) {
    pass(told.version.empty() ? "starts" : "starts, as " + quote(told.version));
    if (told.time_warning.empty()) return;
    warn(told.time_warning, own_.protocol == Protocol::kGtp
                                ? "List amazons-set and amazons-clock to be told in milliseconds."
                                : "Give it its time by a flag or a file of its own.");
  }

  // The opponent moves at random. The opening has a move for each side, as in a match.
  void play_trial_game(Color color) {
    Random random(settings_.seed, static_cast<std::uint64_t>(color));
    const int plies = own_.protocol == Protocol::kSau ? 0 : settings_.opening_plies;
    GameResult result = begin_game(balanced_opening(settings_.size, plies, random));
    Game& game = result.game;
    seat_.prepare(game.start());
    ByColor<Clock> clocks{Clock(own_.time, settings_.patience),
                          Clock(own_.time, settings_.patience)};
    int moves = 0;
    try {
      while (!game.position().is_over() && clocks[color].used() < kMostThinkingInTrialGame) {
        if (game.position().side_to_move() == color) {
          seat_.play_turn(result, clocks);
          ++moves;
        } else {
          game.play(random.pick(legal_moves(game.position())));
          result.plies.emplace_back();
        }
      }
    } catch (const Forfeit& forfeit) {
      if (is_fault(forfeit.reason())) throw;
      warn(
          fmt::format("resigns as {} after {} moves, against random play", to_string(color), moves),
          "An engine is asked only when it has a legal move.");
    }
    seat_.release(false);
    if (moves > 0) report_moves(color, moves, result.plies);
  }

  void report_moves(Color color, int moves, const std::vector<Ply>& plies) {
    const bool tells_score =
        std::ranges::any_of(plies, [](const Ply& ply) { return ply.score.has_value(); });
    const Clock::Duration longest = std::ranges::max(plies, {}, &Ply::time).time;
    pass(fmt::format("plays {} legal moves as {}, in at most {:.0f} ms each{}", moves,
                     to_string(color), in_milliseconds(longest),
                     tells_score ? ", and tells its score" : ""));
    if (own_.time.has_movetime() && longest > own_.time.movetime + Patience().margin) {
      warn("oversteps its time by more than the usual margin",
           "Keep to the time given, or play with a longer --movetime or --margin.");
    }
  }

  // A match needs none of this, so whatever happens is only a warning.
  void probe_gtp() {
    try {
      GtpClient client(seat_.launch(), deadline());
      std::string missing;
      for (const char* const command :
           {"protocol_version", "name", "version", "known_command", "list_commands", "quit",
            "boardsize", "clear_board", "play", "genmove"}) {
        if (!client.lists(command)) missing += fmt::format(" {}", command);
      }
      if (!missing.empty()) warn("does not list" + missing, "GTP requires these of every engine.");
      if (client.lists("set_game")) client.order({"set_game Amazons"}, deadline());
      client.order({fmt::format("boardsize {}", settings_.size), "clear_board"}, deadline());
      expect_refusal(client, "no-such-command", "an unknown command", "? unknown command");
      expect_refusal(client, "play white A1-B3-C1", "an illegal move", "? illegal move");
      client.quit();
    } catch (const Forfeit& fault) {
      warn(fault.what(), "Answer a command that cannot be obeyed with '? why' and a blank line.");
    }
  }

  void expect_refusal(GtpClient& client, const std::string& command, std::string_view what,
                      std::string_view answer) {
    if (!client.ask(command, deadline()).succeeded) return pass(fmt::format("refuses {}", what));
    warn(fmt::format("accepts {}, {}", what, quote(command)), fmt::format("Answer '{}'.", answer));
  }

  const Settings& settings_;
  const EngineSettings& own_;
  std::ostream& out_;
  Seat seat_;
};

}  // namespace

bool check_engine(const Settings& settings, std::ostream& out, const std::stop_token& stop) {
  assert(settings.engines.size() == 1);
  return EngineCheck(settings, out, stop).run();
}

}  // namespace amazons::match
