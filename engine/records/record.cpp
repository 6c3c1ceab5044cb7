#include "engine/records/record.hpp"

#include <cstdlib>

#include "engine/records/decimal.hpp"
#include "engine/records/encoding.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace amazons {

std::optional<Color> winner(const Record& record) {
  for (const Color color : kColors) {
    if (record.result.starts_with(win_for(color))) return color;
  }
  const Position& last = record.game.position();
  if (last.is_over()) return opponent(last.side_to_move());
  return std::nullopt;
}

std::string win_for(Color color) { return color == Color::kWhite ? "W+" : "B+"; }

std::string normal_result(std::string_view text) {
  text = trim(text);
  if (text == "1-0") return win_for(Color::kWhite);
  if (text == "0-1") return win_for(Color::kBlack);
  for (const Color color : kColors) {
    const std::string win = win_for(color);
    if (to_lower(text.substr(0, 2)) == to_lower(win)) return win + std::string(text.substr(2));
  }
  return "";
}

std::string result_for(Score margin) {
  return win_for(margin > Score() ? Color::kWhite : Color::kBlack) +
         format_decimal(std::abs(margin.hundredths()), 2);
}

void warn_of_half_turn(Record& record, int line) {
  record.warnings.push_back("line " + std::to_string(line) + ": move " +
                            std::to_string(record.game.turns().size() + 1) +
                            " has no arrow, so only the whole turns before it are loaded");
}

void add_record(std::vector<Record>& records, Record record) {
  if (records.size() == kMaxRecords) {
    throw InputError("there are over " + std::to_string(kMaxRecords) + " games: split the file");
  }
  records.push_back(std::move(record));
}

void fail_on_line(int line, const std::string& message) {
  throw InputError("line " + std::to_string(line) + ": " + message);
}

void fail_on_move(int line, std::size_t earlier_moves, std::string_view as_written,
                  const std::string& why) {
  fail_on_line(line, "move " + std::to_string(earlier_moves + 1) + ' ' +
                         quote(single_line(as_written)) + ": " + why);
}

}  // namespace amazons
