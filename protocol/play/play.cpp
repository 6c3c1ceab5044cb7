#include "protocol/play/play.hpp"

#include <istream>
#include <ostream>
#include <utility>

#include "engine/support/text.hpp"
#include "protocol/io/terminal.hpp"
#include "protocol/play/repeat.hpp"
#include "protocol/play/table.hpp"

namespace amazons {
namespace {

constexpr std::string_view kSummaryGap = "    ";

// The board, with the players and the latest moves beside it.
std::string draw_table(const Table& table, bool colored) {
  std::vector<std::string> lines = draw_board(table.view(), colored);
  const std::vector<std::string> beside = table.summary(lines.size());
  std::string text;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i < beside.size()) lines[i].append(kSummaryGap).append(beside[i]);
    text += lines[i].substr(0, lines[i].find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

class LineSource {
 public:
  LineSource(std::istream& in, std::ostream& out) : in_(in), out_(out) {
    if (can_edit_lines(in, out)) editor_.emplace(false);
  }

  // Nothing at the end of the input.
  std::optional<std::string> read(const std::string& prompt) {
    while (editor_) {
      out_ << '\r' << std::flush;
      TerminalInput input = editor_->read(prompt);
      if (input.kind == TerminalInput::Kind::kLine) return std::move(input.line);
      if (input.kind == TerminalInput::Kind::kEnd) return std::nullopt;
    }
    out_ << prompt << std::flush;
    std::string line;
    if (!std::getline(in_, line)) return std::nullopt;
    if (!is_terminal(in_)) out_ << '\n';  // a terminal has echoed the line's end
    return line;
  }

 private:
  std::istream& in_;
  std::ostream& out_;
  std::optional<LineEditor> editor_;
};

void play_by_lines(const PlaySettings& settings, std::istream& in, std::ostream& out) {
  Table table(settings);
  LineSource source(in, out);
  std::string drawn;
  for (std::optional<std::string> line = ""; line && out && !table.is_closed();) {
    const std::string board = draw_table(table, false);
    if (board != drawn || trim(*line).empty()) out << '\n' << (drawn = board) << '\n';
    if (!table.message().empty()) out << table.message() << '\n';
    if (table.engine_is_due()) {
      out << table.prompt() << '\n' << std::flush;
      table.play_engine_move();
      continue;
    }
    line = source.read(table.prompt());
    if (!line) out << '\n';
    table.enter(line.value_or("quit"));
  }
}

// Keeps the running clock up to date on the screen, until it is destroyed.
std::jthread tick_clocks(const Table& table, FullScreen& screen) {
  if (!table.clocks().are_running()) return {};
  const auto column =
      static_cast<int>(draw_board(table.view(), false)[0].size() + kSummaryGap.size());
  auto tick = [&screen, column, clocks = table.clocks(), shown = ByColor<std::string>()]() mutable {
    for (const Color color : kColors) {
      const std::string label = side_label(clocks, color);
      if (std::exchange(shown[color], label) == label) continue;
      screen.overlay({column, color == Color::kWhite ? 0 : 1}, label);
    }
  };
  return repeat_every(std::chrono::milliseconds(100), std::move(tick));
}

// Returns the last picture of the table.
std::string play_on_screen(const PlaySettings& settings) {
  FullScreen screen;
  LineEditor editor(true);
  Table table(settings);
  while (!table.is_closed()) {
    const bool is_thinking = table.engine_is_due();
    screen.show(draw_table(table, true) + '\n' + table.message() + '\n' +
                (is_thinking ? table.prompt() : ""));
    const std::jthread ticking = tick_clocks(table, screen);
    if (is_thinking) {
      table.play_engine_move();
      continue;
    }
    const TerminalInput input = editor.read(table.prompt());
    if (input.kind == TerminalInput::Kind::kEnd) table.enter("quit");
    if (input.kind == TerminalInput::Kind::kLine) table.enter(input.line);
    if (input.kind == TerminalInput::Kind::kRightClick) table.click(std::nullopt);
    if (input.kind == TerminalInput::Kind::kClick) {
      table.click(square_at(table.view().position.size(), input.cell));
    }
  }
  return draw_table(table, true);
}

}  // namespace

void run_play(const PlaySettings& settings, std::istream& in, std::ostream& out) {
  if (!wants_full_screen(in, out)) return play_by_lines(settings, in, out);
  out << play_on_screen(settings);  // the screen is gone, so leave the last position behind
}

}  // namespace amazons
