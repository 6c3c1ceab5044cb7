#include "tools/match/report/export.hpp"

#include <utility>

#include "engine/records/pgn.hpp"
#include "engine/support/files.hpp"
#include "tools/match/report/game_list.hpp"
#include "tools/match/store/folder.hpp"
#include "tools/match/store/json.hpp"

namespace amazons::match {
namespace {

Json cell_json(const Cell& cell) {
  return std::visit(
      []<typename Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, std::monostate>) {
          return Json();
        } else {
          return Json(value);
        }
      },
      cell.value);
}

Json row_json(const std::vector<Column>& columns, const Row& row) {
  Json object = Json::object();
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (!columns[i].key.empty()) object[columns[i].key] = cell_json(row[i]);
  }
  return object;
}

Table fact_table(const Summary& summary) {
  Table table{"", "", {{"", "fact"}, {"", "value"}}};
  for (const auto& [column, cell] : summary.facts) {
    if (!column.key.empty()) table.rows.push_back({column.key, cell});
  }
  for (const std::string& text : summary.warnings) {
    table.rows.push_back({std::string("warning"), text});
  }
  return table;
}

void print_csv_table(std::ostream& out, const Table& table) {
  out << heading_csv(table.columns);
  for (const Row& row : table.rows) out << row_csv(table.columns, row);
  out << '\n';
}

}  // namespace

void print_json(std::ostream& out, const Summary& summary, const MergedMatch& match) {
  Json head{{"version", kJsonReportVersion}, {"title", summary.title}};
  for (const auto& [column, cell] : summary.facts) {
    if (!column.key.empty()) head[column.key] = cell_json(cell);
  }
  for (const Table& table : summary.tables) {
    Json& rows = head[table.key] = Json::array();
    for (const Row& row : table.rows) rows.push_back(row_json(table.columns, row));
  }
  head["warnings"] = summary.warnings;
  const std::string text = json_text(head, 2);
  out << text.substr(0, text.rfind('\n')) << ",\n  \"games\": [";

  const std::vector<Column> columns = game_columns(match);
  const Schedule schedule(match.settings);
  const char* separator = "\n    ";
  for (const ListedGame* const game : match.in_order()) {
    out << std::exchange(separator, ",\n    ")
        << json_text(row_json(columns, game_row(*game, schedule)));
  }
  out << "\n  ]\n}\n";
}

void print_csv(std::ostream& out, const Summary& summary, const MergedMatch& match) {
  for (const Table& table : summary.tables) print_csv_table(out, table);
  print_csv_table(out, fact_table(summary));
  const std::vector<Column> columns = game_columns(match);
  const Schedule schedule(match.settings);
  out << heading_csv(columns);
  for (const ListedGame* const game : match.in_order()) {
    out << row_csv(columns, game_row(*game, schedule));
  }
}

void write_pgn(const std::filesystem::path& path, const MergedMatch& match) {
  constexpr std::size_t kPieceBytes = std::size_t{4} << 20;
  const Schedule schedule(match.settings);
  const std::vector<const ListedGame*> games = match.in_order();
  std::vector<ResultsFile> files(match.folders.begin(), match.folders.end());
  auto next = games.begin();
  std::string piece;
  write_file_in_pieces(path, [&]() -> std::string_view {
    for (piece.clear(); next != games.end() && piece.size() < kPieceBytes; ++next) {
      const GameResult result = files[(*next)->folder].read_at((*next)->offset);
      piece += to_pgn(to_record(result, schedule)) + '\n';
    }
    return piece;
  });
}

}  // namespace amazons::match
