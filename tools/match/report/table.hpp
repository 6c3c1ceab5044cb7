#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace amazons::match {

// What a cell holds for programs, and what it shows to people.
struct Cell {
  Cell() = default;  // unknown
  Cell(std::string words) : value(words), text(std::move(words)) {}
  Cell(std::int64_t count) : value(count), text(std::to_string(count)) {}

  // Unknown unless the number is finite.
  Cell(double number, int decimals, std::string_view unit = "");

  std::variant<std::monostate, std::int64_t, double, std::string> value;
  std::string text = "-";
};

using Row = std::vector<Cell>;

struct Column {
  std::string heading;  // empty to keep it from people
  std::string key;      // empty to keep it from programs
  bool is_text = false;
};

struct Table {
  std::string title;
  std::string key;
  std::vector<Column> columns;
  std::vector<Row> rows{};
  std::string note{};
};

// For people, in aligned columns.
std::string table_text(const Table& table);

// For people. Figures have the class "n".
std::string heading_html(const std::vector<Column>& columns);
std::string cells_html(const std::vector<Column>& columns, const Row& row);

// As escape_html(), and safe inside a JavaScript template string too.
std::string escape_cell(std::string_view text);

// For programs: lines as RFC 4180 has them. Text that a spreadsheet would take for a formula gets
// an apostrophe in front.
std::string heading_csv(const std::vector<Column>& columns);
std::string row_csv(const std::vector<Column>& columns, const Row& row);

}  // namespace amazons::match
