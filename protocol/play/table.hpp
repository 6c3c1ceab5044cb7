#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"
#include "protocol/play/board_view.hpp"
#include "protocol/play/play.hpp"

namespace amazons {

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
  const std::string& message() const { return message_; }
  std::string prompt() const;

  // The players and the latest moves, in at most `lines` lines.
  std::vector<std::string> summary(std::size_t lines) const;

 private:
  struct Command {
    std::string_view name;
    std::string_view argument;
    std::string_view help;
    void (Table::*run)(std::string_view argument);
  };
  static std::span<const Command> commands();

  void help(std::string_view);
  void hint(std::string_view);
  void undo(std::string_view);
  void resign(std::string_view);
  void save(std::string_view path);
  void load(std::string_view path);
  void restart(std::string_view size);
  void set_color(std::string_view color);
  void set_level(std::string_view level);
  void quit(std::string_view) { closed_ = true; }

  const Position& position() const { return record_.game.position(); }
  bool is_over() const { return position().is_over() || resigned_; }
  void require_game_on() const;
  void play(Move move);
  void pick(Square square);
  void begin(Record record);
  std::string name_of(Color color) const;

  PlaySettings settings_;
  Record record_;
  bool resigned_ = false;
  bool closed_ = false;
  Move picked_;
  std::string message_;
  std::string replaceable_;           // the file that `save` may overwrite
  std::unique_ptr<Player> opponent_;  // made when first needed
};

}  // namespace amazons
