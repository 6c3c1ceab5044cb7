#include "protocol/play/play.hpp"

#include <algorithm>
#include <istream>
#include <ostream>
#include <utility>

#include "engine/support/text.hpp"
#include "protocol/io/terminal.hpp"
#include "protocol/play/table.hpp"

namespace amazons {
namespace {

// The board, with the players and the latest moves beside it.
std::string draw_table(const Table& table, bool colored) {
  std::vector<std::string> lines = draw_board(table.view(), colored);
  const std::vector<std::string> beside = table.summary(lines.size());
  std::string text;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i < beside.size()) lines[i] += "    " + beside[i];
    text += lines[i].substr(0, lines[i].find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

void play_by_lines(Table& table, std::istream& in, std::ostream& out) {
  std::string drawn;
  for (std::string line; out && !table.is_closed();) {
    const std::string board = draw_table(table, false);
    if (board != drawn || trim(line).empty()) out << '\n' << (drawn = board) << '\n';
    if (!table.message().empty()) out << table.message() << '\n';
    out << table.prompt() << std::flush;
    if (table.engine_is_due()) {
      out << '\n';
      table.play_engine_move();
    } else if (std::getline(in, line)) {
      if (!is_terminal(in)) out << '\n';  // a terminal has echoed the line's end
      table.enter(line);
    } else {
      out << '\n';
      return;
    }
  }
}

void play_on_screen(Table& table, std::istream& in) {
  FullScreen screen;
  for (std::string typed; !table.is_closed();) {
    screen.show(draw_table(table, true) + '\n' + table.message() + '\n' + table.prompt() + typed);
    if (table.engine_is_due()) {
      table.play_engine_move();
      continue;
    }
    const Key key = read_key(in);
    edit_line(typed, key);
    if (key.kind == Key::Kind::kEnd) return;
    if (key.kind == Key::Kind::kEnter) table.enter(std::exchange(typed, ""));
    if (key.kind == Key::Kind::kCancel) table.click(std::nullopt);
    if (key.kind == Key::Kind::kClick)
      table.click(square_at(table.view().position.size(), key.cell));
  }
}

}  // namespace

ByColor<bool> parse_human_colors(std::string_view text) {
  const std::string name = to_lower(text);
  if (name == "white" || name == "w") return {true, false};
  if (name == "black" || name == "b") return {false, true};
  if (name == "both") return {true, true};
  throw InputError(quote(text) + " is not a side to play: use white, black or both");
}

void run_play(const PlaySettings& settings, std::istream& in, std::ostream& out) {
  Table table(settings);
  if (!wants_full_screen(in, out)) return play_by_lines(table, in, out);
  play_on_screen(table, in);
  out << draw_table(table, true);  // the screen is gone, so leave the last position behind
}

}  // namespace amazons
