// A random player that speaks every protocol, and misbehaves on request. Its move depends only on
// the position and the seed, as a fixed-node engine's does. It shares no code with the runner.
//
//   mock-engine PROTOCOL [seed=N] [fault=KIND] [ply=N] [delay=MS] [move=MOVE] [log=FILE]
//               [lists=COMMAND,...] [json=1] [keep=1] [noise=1] [lock=FILE] [own-time=MS]
//               [strict=1] [version=TEXT]
//
// The fault strikes on its first turn from `ply` on. `lock` forks a child that never exits, and
// both hold a lock on the file for as long as they live.
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/game.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

using Words = std::vector<std::string_view>;

class MockEngine {
 public:
  explicit MockEngine(const Words& arguments) {
    for (const std::string_view argument : arguments) {
      options_[std::string(split(argument, '=')[0])] = split(argument, '=').back();
    }
    if (has("lock")) {
      flock(open(options_["lock"].c_str(), O_RDONLY | O_CREAT, 0600), LOCK_SH);
      if (fork() == 0) hang();
    }
    log("started");
  }

  void run() {
    if (has("botzone")) return botzone();
    for (std::string line; read(line) && line != "quit";) {
      if (has("noise")) std::cout << "banner\r\n";
      const Words words = split_words(line);
      if (has("gtp")) {
        const std::string reply = gtp(words);
        std::cout << reply << reply_end(words[0]);
      }
      if (has("uci") || has("ugi")) uci(words);
      if (has("sau")) sau(words);
      std::cout.flush();
    }
  }

 private:
  [[noreturn]] static void hang() {
    for (;;) pause();
  }

  bool has(const std::string& name) const { return options_.contains(name); }
  int number(const std::string& name) { return has(name) ? std::stoi(options_[name]) : 0; }

  // From the environment too, so that one command can run two versions.
  std::string version() {
    const char* const given = std::getenv("MOCK_VERSION");
    return given != nullptr ? given : options_["version"];
  }

  void log(const std::string& line) {
    if (has("log")) std::ofstream(options_["log"], std::ios::app) << line << '\n';
  }

  bool read(std::string& line) {
    if (!std::getline(std::cin, line)) return false;
    log(line);
    return true;
  }

  bool is_due(const std::string& fault) {
    return options_["fault"] == fault && std::ssize(game_.turns()) >= number("ply");
  }

  // Returns the reply to a request for a move, which `spell` writes in the protocol's way.
  template <typename Spell>
  std::string think(Spell spell, const std::string& resignation = "resign") {
    if (has("delay")) usleep(1000 * number("delay"));
    if (has("noise")) std::cerr << std::string(100'000, 'e');
    if (is_due("exit")) {
      std::cerr << "out of cheese\n";
      _exit(3);
    }
    if (is_due("signal")) raise(SIGKILL);
    if (is_due("stall")) hang();
    while (is_due("flood")) std::cout << std::string(4096, 'x');
    if (is_due("garbage")) return "<b>\xff\x1b";
    if (is_due("resign")) return resignation;

    const Position position = game_.position();
    Random random(number("seed"), position.hash());
    const auto any_of = [&](Bitboard squares) {
      for (std::size_t skip = random.below(squares.count()); skip > 0; --skip) {
        squares ^= Bitboard(squares.lowest());
      }
      return squares.lowest();
    };
    Move move;
    move.from = any_of(position.amazons(position.side_to_move()) & dilate(position.empty()));
    move.to = any_of(position.landings(move.from));
    move.arrow = any_of(position.targets(move.from, move.to));
    if (has("move") && game_.turns().empty()) move = parse_move(options_["move"]);
    if (is_due("illegal")) return spell(Move{move.from, move.to, move.to});
    game_.play(move);
    return spell(move);
  }

  std::string reply_end(std::string_view command) {
    if (is_due("no-blank") || (is_due("no-blank-after-play") && command == "play")) return "\n";
    if (is_due("no-line-feed")) return "";
    return has("noise") ? "\r\n\r\n" : "\n\n";
  }

  // The nodes tell which move the figures are of.
  std::string search_figures(const std::string& score) const {
    return "depth 3 score " + score + " nodes " + std::to_string(game_.turns().size());
  }

  std::string gtp(const Words& words) {
    if (words[0] == "name") return "= Mock";
    if (words[0] == "version") return "= " + version();
    if (words[0] == "amazons-last-search") return "= " + search_figures("-1.25");
    if (words[0] == "amazons-clock" && is_due("no-periods") && words.size() > 4)
      return "? too many";
    if (has("strict") && words[0] == "no-such-command") return "? unknown command";
    if (has("strict") && words.back() == "A1-B3-C1") return "? illegal move";
    if (words.back() == "A1-B3-C1") return "=";
    if (words[0] == "list_commands") return "= play\n" + join(split(options_["lists"], ','), "\n");
    if (words[0] == "boardsize") {
      if (is_due("one-game") && !game_.turns().empty()) _exit(0);
      if (is_due("size")) return "? unacceptable size";
      game_ = Game(Position::start(std::stoi(std::string(words[1]))));
    }
    if (words[0] == "amazons-options") return "= hash 1\nmovetime " + options_["own-time"];
    if (words[0] == "amazons-setup") game_ = Game(parse_fen(join(std::span(words).subspan(1))));
    if (words[0] == "play") {
      if (is_due("refuse")) return "? illegal move";
      game_.play(parse_color(words[1]), parse_move(words[2]));
    }
    if (words[0] == "genmove") return "= " + think([](Move move) { return to_string(move); });
    return "=";
  }

  void uci(const Words& words) {
    if (words[0] == "uci" || words[0] == "ugi") {
      std::cout << "id name Mock " << version() << '\n'
                << "option name UCI_Variant type combo default chess var chess var amazons\n"
                << "option name Skill Level type spin default 1\n"
                << (has("uci") ? "uciok\n" : "ugiok\n");
    }
    if (words[0] == "isready") std::cout << "readyok\n";
    if (words[0] == "position") {
      game_ = Game(words[1] == "fen" ? parse_fen(join({&words[2], 2})) : Position::start());
      for (const std::string_view word : words) {
        if (word.find(',') != std::string::npos) game_.play(parse_move(word));
      }
    }
    if (words[0] == "go") {
      const std::string reply = think([](Move move) {
        return to_string(move.from) + to_string(move.to) + ',' + to_string(move.to) +
               to_string(move.arrow);
      });
      std::cout << "info depth 1 score cp 7\ninfo multipv 1 " << search_figures("cp 50")
                << " pv a1a2,a2a3\n"
                << "info depth 9 multipv 2 score cp 1\ninfo string depth 8 score cp 2\nbestmove "
                << reply << " ponder a1a2,a2a3\n";
    }
  }

  void sau(const Words& words) {
    if (words[0] == "name?") std::cout << "name Mock\n";
    if (words[0] == "new") game_ = Game();
    if (words[0] == "move") {
      const auto at = [&](int i) { return Square(words[1][i] - 'A', 9 - (words[1][i + 1] - 'A')); };
      game_.play({at(0), at(2), at(4)});
    }
    if (words[0] != "move" && words.back() != "black") return;
    const std::string reply = think([](Move move) {
      std::string text;
      for (const Square square : {move.from, move.to, move.arrow}) {
        text += {"ABCDEFGHIJ"[square.file()], "JIHGFEDCBA"[square.rank()]};
      }
      return text;
    });
    std::cout << "move " << reply << '\n';
  }

  void play_numbers(const std::string& line) {
    std::istringstream in(line);
    std::array<int, 6> n{};
    for (int& value : n) in >> value;
    if (n[0] >= 0) game_.play({{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}});
  }

  void play_object(const nlohmann::json& move) {
    std::string line;
    for (const char* key : {"x0", "y0", "x1", "y1", "x2", "y2"}) line += move.at(key).dump() + ' ';
    play_numbers(line);
  }

  void read_botzone_history() {
    std::string line;
    if (!read(line)) _exit(0);
    if (has("json")) {
      const auto input = nlohmann::json::parse(line);
      for (std::size_t i = 0; i < input["requests"].size(); ++i) {
        if (i > 0) play_object(input["responses"][i - 1]);
        play_object(input["requests"][i]);
      }
    } else {
      for (int left = 2 * std::stoi(line) - 1; left > 0 && read(line); --left) play_numbers(line);
      read(line);  // data
      read(line);  // global data
    }
    while (has("to-end") && read(line)) continue;
  }

  std::string botzone_reply(const std::array<int, 6>& n) const {
    std::ostringstream out;
    if (has("json")) {
      out << R"({"data":"memo","response":{"x0":)" << n[0] << R"(,"y0":)" << n[1] << R"(,"x1":)"
          << n[2] << R"(,"y1":)" << n[3] << R"(,"x2":)" << n[4] << R"(,"y2":)" << n[5] << "}}";
    } else {
      for (const int value : n) out << value << ' ';
      out << "\ndebug\nmemo";
    }
    return out.str();
  }

  void botzone() {
    game_ = Game(Position::start(8));
    read_botzone_history();
    const auto spell = [&](Move m) {
      return botzone_reply(
          {m.from.file(), m.from.rank(), m.to.file(), m.to.rank(), m.arrow.file(), m.arrow.rank()});
    };
    for (std::string line;;) {
      std::cout << think(spell, botzone_reply({-1, -1, -1, -1, -1, -1})) << std::endl;
      if (is_due("linger")) hang();
      if (!has("keep")) return;
      std::cout << ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<" << std::endl;
      if (!read(line)) return;
      has("json") ? play_object(nlohmann::json::parse(line)) : play_numbers(line);
    }
  }

  std::map<std::string, std::string> options_;
  Game game_;
};

}  // namespace
}  // namespace amazons

int main(int argc, char** argv) {
  try {
    amazons::MockEngine({argv + 1, argv + argc}).run();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
