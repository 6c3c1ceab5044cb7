#include "protocol/uci/uci.hpp"

#include <algorithm>

#include "engine/notation/fen.hpp"
#include "engine/perft.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/diagram.hpp"
#include "protocol/uci/uci_text.hpp"

namespace amazons {
namespace {

constexpr int kMaxMultiPv = 256;

// A search runs in the background and has the session to itself, but for reading the game and the
// settings. Whatever would change the session first calls finish_search().
class UciServer {
 public:
  UciServer(Session& session, Channel& channel)
      : session_(session),
        channel_(channel),
        is_ugi_(session.settings().protocol == Protocol::kUgi) {}

  void run() {
    const bool has_quit = serve_words(channel_, std::bind_front(&UciServer::execute, this),
                                      std::bind_front(&UciServer::complain, this));
    if (has_quit) stop_search();
    finish_search();
  }

 private:
  void execute(std::string_view name, Arguments words) {
    if (name == "uci" || name == "ugi") return greet(name);
    if (name == "isready") return confirm_ready();
    if (name == "setoption") return set_option(words);
    if (name == "ucinewgame" || name == "uginewgame") return new_game();
    if (name == "position") return set_position(words);
    if (name == "go") return go(words);
    if (name == "stop") return stop_search();
    if (name == "ponderhit") return ponder_hit();
    if (name == "query") return channel_.write_line("response " + query(join(words)));
    if (name == "d") return show_board();
    if (name != "debug" && name != "register") throw InputError("unknown command " + quote(name));
  }

  void complain(const std::exception& error) {
    channel_.write_line("info string error: " + describe(error));
  }

  void greet(std::string_view greeting) {
    is_ugi_ = greeting == "ugi";
    std::string text = "id name " + std::string(kEngineName) + " " AMAZONS_VERSION "\n";
    text += "id author the Amazons developers\n";
    for (const Option& option : all_options()) {
      if (option.scope == Option::Scope::kStart) continue;
      text += uci_option_line(option, session_.settings()) + '\n';
    }
    text += "option name MultiPV type spin default 1 min 1 max " + std::to_string(kMaxMultiPv);
    text += "\noption name Clear Hash type button\n";
    text += "option name UCI_Variant type combo default amazons var amazons\n";
    channel_.write_line(text + std::string(greeting) + "ok");
  }

  void confirm_ready() {
    try {
      if (!search_.is_started()) session_.prepare();
    } catch (const InputError& error) {
      complain(error);
    }
    channel_.write_line("readyok");
  }

  void set_option(Arguments words) {
    if (words.empty() || words[0] != "name") throw InputError("setoption needs name NAME value X");
    const auto divider = std::ranges::find(words, "value");
    const std::string name = to_lower(join({words.begin() + 1, divider}));
    const std::string value = divider == words.end() ? "" : join({divider + 1, words.end()});
    finish_search();
    if (name == "multipv") {
      multi_pv_ = parse_integer(value, "MultiPV", 1, kMaxMultiPv);
    } else if (name == "clear hash") {
      session_.player().new_game();
    } else if (name != "uci_variant") {
      session_.set_option(name, value == "<empty>" ? "" : value);
    } else if (to_lower(value) != "amazons") {
      throw InputError("the only variant is amazons, not " + quote(value));
    }
  }

  void new_game() {
    finish_search();
    session_.new_game(Position::start());
  }

  void set_position(Arguments words) {
    Game game = parse_uci_position(words);
    finish_search();
    session_.set_game(std::move(game));
  }

  void show_board() {
    const Position& position = session_.position();
    channel_.write_line(draw_position(position) + "Fen: " + to_fen(position));
  }

  std::string query(const std::string& question) const {
    const bool is_over = session_.position().is_over();
    const bool is_white = session_.position().side_to_move() == Color::kWhite;
    if (question == "p1turn") return is_white ? "true" : "false";
    if (question == "gameover") return is_over ? "true" : "false";
    if (question != "result") throw InputError("query needs p1turn, gameover or result");
    if (!is_over) return "none";
    return is_white ? "p2win" : "p1win";
  }

  void go(Arguments words) {
    GoCommand command = parse_go(words, session_.position(), search_caps(session_.settings()));
    finish_search();
    if (command.perft_depth) {
      const std::uint64_t count = perft(session_.position(), *command.perft_depth);
      return channel_.write_line("Nodes searched: " + std::to_string(count));
    }
    go_ = std::move(command);
    start_search();
  }

  // Such a search may not name its move until it is told to stop, even if it is done.
  bool search_is_open_ended() const { return go_.infinite || go_.ponder; }

  void start_search() {
    session_.clock(session_.position().side_to_move()) = go_.clock;
    Limits limits =
        search_is_open_ended() ? Limits() : session_.limits_for(session_.position(), go_.caps);
    limits.lines = multi_pv_;
    // cutegames waits for ever if bestmove has a third word.
    const bool name_reply = session_.settings().ponder && !is_ugi_;
    search_.start([this, limits, name_reply](const std::atomic<bool>& stop) mutable {
      limits.stop = &stop;
      conclusion_ = search(limits, name_reply);
      if (!search_is_open_ended()) channel_.write_line(conclusion_);
    });
  }

  // Returns the closing lines, which end in bestmove whatever goes wrong.
  std::string search(const Limits& limits, bool name_reply) {
    const auto show = [this](const Report& report) { channel_.write(uci_info_lines(report)); };
    try {
      const Report report = session_.think(session_.position(), limits, show, go_.among);
      const std::string text = uci_info_lines(report) + "bestmove ";
      if (report.lines.empty()) return text + "(none)";
      const std::vector<Move>& moves = report.lines.front().moves;
      return text + to_uci(moves[0]) +
             (name_reply && moves.size() > 1 ? " ponder " + to_uci(moves[1]) : "");
    } catch (const std::exception& error) {
      complain(error);
      return "bestmove (none)";
    }
  }

  void stop_search() {
    if (!search_.is_started()) return;
    search_.stop();
    if (search_is_open_ended()) channel_.write_line(conclusion_);
  }

  // A search with limits is allowed to reach them, so that a file of commands can be piped in.
  void finish_search() {
    if (search_is_open_ended()) stop_search();
    search_.wait();
  }

  // The clock starts now, and the new search inherits the old one's hash table.
  void ponder_hit() {
    if (!search_.is_started() || !go_.ponder) return;
    search_.stop();
    go_.ponder = false;
    start_search();
  }

  Session& session_;
  Channel& channel_;
  bool is_ugi_;
  int multi_pv_ = 1;
  GoCommand go_;
  std::string conclusion_;
  Background search_;  // last, so that it stops before what it uses goes
};

}  // namespace

void serve_uci(Session& session, Channel& channel) { UciServer(session, channel).run(); }

}  // namespace amazons
