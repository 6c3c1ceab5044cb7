#include "tools/match/report/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>

#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

// In a terminal, where a Chinese character takes two.
std::size_t columns_taken(std::string_view text) {
  const std::size_t width = 2 * text.size();
  return width - (fmt::formatted_size("{:{}}", text, width + 1) - text.size() - 1);
}

std::string csv_text(std::string_view text) {
  const std::string_view start = trim(text);
  const bool is_formula = start.find_first_of("=+-@") == 0;
  std::string field = is_formula ? "'" : "";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  // Spreadsheets of some countries split at semicolons.
  return field.find_first_of(",;\"\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::string csv_field(const Cell& cell) {
  if (const auto* const text = std::get_if<std::string>(&cell.value)) return csv_text(*text);
  if (const auto* const count = std::get_if<std::int64_t>(&cell.value)) {
    return std::to_string(*count);
  }
  const auto* const number = std::get_if<double>(&cell.value);
  return number != nullptr ? fmt::format("{}", *number) : "";
}

Row headings_of(const std::vector<Column>& columns, std::string Column::*name) {
  Row row;
  for (const Column& column : columns) row.emplace_back(column.*name);
  return row;
}

std::string tagged_cells(const std::vector<Column>& columns, const Row& row, const char* tag) {
  assert(row.size() == columns.size());
  std::string html;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (columns[i].heading.empty()) continue;
    fmt::format_to(std::back_inserter(html), "<{0}{1}>{2}</{0}>", tag,
                   columns[i].is_text ? "" : " class=n", escape_cell(row[i].text));
  }
  return html;
}

}  // namespace

Cell::Cell(double number, int decimals, std::string_view unit) {
  if (!std::isfinite(number)) return;
  // Adding zero turns a negative zero into a plain one.
  value = std::round(number * 10'000) / 10'000 + 0.0;
  const double scale = std::pow(10, decimals);
  text = fmt::format("{:.{}f}{}", std::abs(number) * scale <= 0.5 ? 0 : number, decimals, unit);
}

std::string table_text(const Table& table) {
  std::vector<Row> rows{headings_of(table.columns, &Column::heading)};
  rows.insert(rows.end(), table.rows.begin(), table.rows.end());
  std::vector<std::string> lines(rows.size());
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    if (table.columns[i].heading.empty()) continue;
    std::size_t width = 0;
    for (const Row& row : rows) width = std::max(width, columns_taken(row[i].text));
    for (std::size_t line = 0; line < rows.size(); ++line) {
      const std::string& text = rows[line][i].text;
      const std::string padding(width - columns_taken(text), ' ');
      lines[line] += (table.columns[i].is_text ? text + padding : padding + text) + "  ";
    }
  }
  std::string text;
  for (const std::string& line : lines) {
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return table.note.empty() ? text : text + table.note + '\n';
}

std::string heading_html(const std::vector<Column>& columns) {
  return "<thead><tr>" + tagged_cells(columns, headings_of(columns, &Column::heading), "th") +
         "</tr></thead>\n";
}

std::string cells_html(const std::vector<Column>& columns, const Row& row) {
  return tagged_cells(columns, row, "td");
}

std::string escape_cell(std::string_view text) {
  std::string escaped;
  for (const char c : escape_html(text)) {
    if (c == '`' || c == '$' || c == '\\') {
      escaped += fmt::format("&#{};", static_cast<int>(c));
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string heading_csv(const std::vector<Column>& columns) {
  return row_csv(columns, headings_of(columns, &Column::key));
}

std::string row_csv(const std::vector<Column>& columns, const Row& row) {
  assert(row.size() == columns.size());
  std::string line;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (!columns[i].key.empty()) line += csv_field(row[i]) + ',';
  }
  line.back() = '\n';
  return line;
}

}  // namespace amazons::match
