#include "tools/match/report/html.hpp"

#include <fmt/core.h>

#include <span>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/files.hpp"
#include "protocol/html/components.hpp"
#include "tools/match/report/game_list.hpp"
#include "tools/match/report/history.hpp"
#include "tools/match/report/page_code.hpp"

namespace amazons::match {
namespace {

using Games = std::span<const ListedGame* const>;

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, escape_cell(text));
}

std::string table_html(const Table& table) {
  std::string html = element("h2", table.title) + "<div class=scrolls><table>\n";
  html += heading_html(table.columns);
  for (const Row& row : table.rows) html += "<tr>" + cells_html(table.columns, row) + "</tr>\n";
  return html + "</table></div>\n" + (table.note.empty() ? "" : element("small", table.note));
}

std::string summary_html(const Summary& summary) {
  std::string html = element("h1", summary.title) + "<dl>\n";
  for (const auto& [column, cell] : summary.facts) {
    if (!column.heading.empty()) html += element("dt", column.heading) + element("dd", cell.text);
  }
  html += "</dl>\n";
  for (const std::string& warning : summary.warnings) {
    html += element("aside", "Warning: " + warning);
  }
  for (const Table& table : summary.tables) {
    if (!table.title.empty() && !table.rows.empty()) html += table_html(table);
  }
  html += element("h2", "Statistics");
  for (const std::string& line : summary.lines) html += element("p", line);
  return html;
}

Games part_of(Games games, std::size_t part) {
  const Games rest = games.subspan(part * kGamesInPart);
  return rest.first(std::min(rest.size(), kGamesInPart));
}

std::string game_rows_html(Games games, const MergedMatch& match) {
  const std::vector<Column> columns = game_columns(match);
  const Schedule schedule(match.settings);
  std::string html;
  for (const ListedGame* const game : games) {
    html += "<tr data-fen='" + to_fen(game->start) + "' data-moves='";
    for (const Move move : game->moves) html.append(to_string(move)).push_back(' ');
    if (!game->detail.empty()) html += "' title='" + escape_cell(game->detail);
    html += "'>" + cells_html(columns, game_row(*game, schedule)) + "</tr>\n";
  }
  return html;
}

std::string part_chooser_html(Games games, const std::string& parts_folder) {
  if (games.size() <= kGamesInPart) return "";
  std::string html =
      fmt::format("<p><label>Games <select id=part data-folder='{}'>", escape_cell(parts_folder));
  for (std::size_t first = 0; first < games.size(); first += kGamesInPart) {
    html += fmt::format("<option>{} to {}</option>", first + 1,
                        std::min(first + kGamesInPart, games.size()));
  }
  return html + "</select></label> <output id=trouble></output></p>\n";
}

std::string games_html(const MergedMatch& match, const std::string& parts_folder) {
  const std::vector<const ListedGame*> games = match.in_order();
  if (games.empty()) return "";
  return fmt::format(
      "<h2>Games</h2>\n{}<div class=games>\n"
      "<figure><amazons-replay></amazons-replay><figcaption></figcaption></figure>\n"
      "<div class=scrolls id=list tabindex=0 aria-label='Games: choose with the arrow keys'>"
      "<table>\n{}<tbody id=games>\n{}</tbody></table></div>\n</div>\n{}"
      "<script type=module>\n{}</script>\n",
      part_chooser_html(games, parts_folder), heading_html(game_columns(match)),
      game_rows_html(part_of(games, 0), match), board_component(), report_script());
}

}  // namespace

std::string html_report(const Summary& summary, const MergedMatch& match,
                        const std::string& parts_folder) {
  const std::string& event = match.settings.event;
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
      "<meta name=viewport content='width=device-width, initial-scale=1'>\n"
      "{}<style>\n{}</style>\n{}{}{}</html>\n",
      element("title", event.empty() ? summary.title : event), report_style(),
      summary_html(summary), games_html(match, parts_folder), history_html(match));
}

void write_html_report(const std::filesystem::path& page, const Summary& summary,
                       const MergedMatch& match) {
  const std::string parts_folder = page.stem().string() + "-games";
  write_file(page, html_report(summary, match, parts_folder));
  // Such as /dev/stdout, which has no place for a folder beside it.
  if (!std::filesystem::is_regular_file(page) || page.parent_path() == "/dev") return;
  const std::vector<const ListedGame*> games = match.in_order();
  const std::filesystem::path folder = page.parent_path() / parts_folder;
  for (std::size_t part = 1; part * kGamesInPart < games.size(); ++part) {
    std::filesystem::create_directory(folder);
    // A page that is opened from the disk may load scripts, but no other file.
    write_file(folder / fmt::format("{}.js", part + 1),
               "document.currentScript.dataset.rows = `" +
                   game_rows_html(part_of(games, part), match) + "`;\n");
  }
}

}  // namespace amazons::match
