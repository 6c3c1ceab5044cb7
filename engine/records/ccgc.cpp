#include "engine/records/ccgc.hpp"

#include <algorithm>
#include <array>

#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

constexpr std::string_view kFirstPlayerWon = "先手胜";
constexpr std::string_view kSecondPlayerWon = "后手胜";
constexpr std::string_view kNobodyWon = "胜负未定";

std::string replace_each(std::string_view text, std::string_view old, std::string_view fresh) {
  std::string replaced;
  for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
    replaced.append(text.substr(0, at)).append(fresh);
    text.remove_prefix(at + old.size());
  }
  return replaced.append(text);
}

// The format has no escapes, so brackets in a name are stored as their full-width twins.
std::string to_ccgc_field(std::string_view text) {
  return '[' + replace_each(replace_each(single_line(text), "[", "［"), "]", "］") + ']';
}

std::string from_ccgc_field(std::string_view text) {
  return replace_each(replace_each(single_line(trim(text)), "［", "["), "］", "]");
}

// The first and the second player, the result, the time and place, and the event.
std::array<std::string, 5> ccgc_fields(const Record& record) {
  const Color first = record.game.start().side_to_move();
  const std::optional<Color> won = winner(record);
  const std::string_view result = !won            ? kNobodyWon
                                  : *won == first ? kFirstPlayerWon
                                                  : kSecondPlayerWon;
  return {record.players[first], record.players[opponent(first)], std::string(result),
          std::string(trim(record.date + ' ' + record.site)), record.event};
}

}  // namespace

std::string ccgc_file_name(const Record& record) {
  const auto [first, second, result, when, event] = ccgc_fields(record);
  std::string name = "AM-" + first + " vs " + second + '-' + result;
  for (const std::string& part : {when, event}) name += part.empty() ? "" : '-' + part;
  const auto is_forbidden = [](char c) {
    return std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(name, is_forbidden, '.');
  return single_line(name) + ".txt";
}

std::string to_ccgc(const Record& record) {
  const Color first = record.game.start().side_to_move();
  std::string text = "#[AM]";
  for (const std::string& field : ccgc_fields(record)) text += to_ccgc_field(field);
  text += ';';
  int round = 0;
  for (const auto& [color, move] : record.game.turns()) {
    if (color == first) text += "\r\n" + std::to_string(++round);
    text += ' ' + to_string(move.from) + to_string(move.to) + '(' + to_string(move.arrow) + ')';
  }
  return text + "\r\n";
}

std::optional<Record> take_ccgc_header(std::string_view& line) {
  if (!line.starts_with('#')) return std::nullopt;
  constexpr std::size_t kFields = 6;
  std::vector<std::string> fields;
  std::string_view rest = trim(line.substr(1));
  while (fields.size() < kFields && rest.starts_with('[') &&
         rest.find(']') != std::string_view::npos) {
    const std::size_t end = rest.find(']');
    fields.push_back(from_ccgc_field(rest.substr(1, end - 1)));
    rest = trim(rest.substr(end + 1));
  }
  if (fields.empty()) return std::nullopt;
  if (to_lower(fields[0]) != "am") {
    if (fields.size() < kFields) return std::nullopt;  // an ordinary comment
    throw InputError("this is a game of " + quote(fields[0]) + ", not Amazons (AM)");
  }
  line = rest;
  fields.resize(kFields);
  Record record{Game(), {fields[1], fields[2]}, fields[5], fields[4], ""};
  // An unfilled template offers both results.
  const bool first_won = fields[3].find(kFirstPlayerWon) != std::string::npos;
  const bool second_won = fields[3].find(kSecondPlayerWon) != std::string::npos;
  if (first_won != second_won && fields[3].find('/') == std::string::npos) {
    record.result = win_for(first_won ? Color::kWhite : Color::kBlack);
  }
  return record;
}

}  // namespace amazons
