#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/play/autosave.hpp"
#include "protocol/play/board_view.hpp"
#include "protocol/play/computer.hpp"
#include "protocol/play/play.hpp"
#include "protocol/play/typed_move.hpp"

namespace amazons {

// "W   14:58", as the summary's first two lines begin.
std::string side_label(const Clocks& clocks, Color color);

// A game as a person meets it: lines and clicks go in, and a board and a message come out. What
// cannot be done changes nothing but the message.
class Table {
 public:
  // Throws InputError for a size, level or file that cannot be used.
  explicit Table(PlaySettings settings);

  // A move or a command.
  void enter(std::string_view line);

  // Three clicks make a move. A click on no square takes back the earlier ones.
  void click(std::optional<Square> square);

  bool engine_is_due() const;
  void play_engine_move();
  bool is_closed() const { return closed_; }

  BoardView view() const;
  const Clocks& clocks() const { return clocks_; }
  const std::string& message() const { return message_; }
  std::string prompt() const;

  // The players and the latest moves, in at most `lines` lines.
  std::vector<std::string> summary(std::size_t lines) const;

 private:
  // Whose move it is, where that is not for the colours to say.
  enum class Waiting : std::uint8_t { kAsUsual, kForPerson, kForComputer };

  struct Command {
    std::string_view name;
    std::string_view argument;
    std::string_view help;
    void (Table::*run)(std::string_view argument);
  };
  static std::span<const Command> commands();

  // In table_commands.cpp.
  void help(std::string_view);
  void hint(std::string_view);
  void go(std::string_view);
  void undo(std::string_view);
  void redo(std::string_view);
  void go_to(std::string_view place);
  void set_time(std::string_view times);
  void count(std::string_view);
  void resign(std::string_view);
  void set_color(std::string_view color);
  void set_level(std::string_view level);
  void quit(std::string_view) { closed_ = true; }

  // In table_files.cpp.
  void open_first_game();
  void save(std::string_view argument);
  void load(std::string_view path);
  void restart(std::string_view size);
  void begin(Record record);
  void autosave();

  const Position& position() const { return game_.position(); }
  void require_game_on() const;
  void run_line(std::string_view line);
  void play(Move move);
  void pick(Square square);
  void settle();
  void add_message(const std::string& line);
  std::string name_of(Color color) const;

  PlaySettings settings_;
  Computer computer_;
  PlayedGame game_;
  Clocks clocks_;
  Waiting waiting_ = Waiting::kAsUsual;
  MoveSpelling spelling_ = MoveSpelling::kSquares;  // of the last move that was typed
  bool closed_ = false;
  Move picked_;
  std::string message_;
  std::string replaceable_;  // the file that `save` may overwrite
  std::unique_ptr<Autosave> autosave_;
};

}  // namespace amazons
