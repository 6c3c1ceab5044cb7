#include "engine/records/sgf_notes.hpp"

#include <algorithm>
#include <array>

#include "engine/records/decimal.hpp"
#include "engine/records/encoding.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

// By Fault: a doubtful move, a bad one, and a very bad one.
constexpr std::array<std::string_view, 4> kSgfFaults{"", "DO[]", "BM[1]", "BM[2]"};

std::string_view sgf_clock_name(Color color) { return color == Color::kWhite ? "WL" : "BL"; }

}  // namespace

std::string sgf_comment(std::string_view comment) {
  return comment.empty() ? "" : sgf_text("C", comment);
}

std::string sgf_note(const MoveNote& note, Color mover) {
  std::string text;
  for (const NoteField& field : note_fields()) {
    if (field.sgf_property.empty()) continue;
    if (const std::string value = field.get(note); !value.empty()) {
      text += sgf_text(field.sgf_property, value);
    }
  }
  if (note.time_left) {
    text += sgf_text(sgf_clock_name(mover), format_decimal(note.time_left->count(), 6));
  }
  if (note.fault != Fault::kNone) text += kSgfFaults[static_cast<std::size_t>(note.fault)];
  return text + sgf_comment(note.comment) + note.sgf;
}

bool read_sgf_game_info(const SgfProperty& property, Record& record) {
  const std::string& name = property.name;
  const auto text = [&] { return std::string(trim(single_line(property.value))); };
  const auto field = std::ranges::find(kRecordFields, name, &RecordField::sgf_property);
  if (field != kRecordFields.end()) {
    if (property.value != "null") record.*field->member = text();  // Little Golem's "no event"
  } else if (name == "PW" || name == "PB") {
    record.players[name == "PW" ? Color::kWhite : Color::kBlack] = text();
  } else if (name == "DT" || name == "TM") {
    std::string& value = name == "DT" ? record.date : record.time_control;
    if (value.empty()) value = text();  // kRecordFields has the fuller forms
  } else if (name == "RE") {
    record.result = normal_result(text());
    return !record.result.empty();
  } else if (name == "OPENING") {
    const std::int64_t plies = parse_decimal(property.value, 0).value_or(0);
    if (plies > 0) record.opening_plies = static_cast<std::size_t>(plies);
    return plies > 0;
  } else {
    return false;
  }
  return true;
}

bool read_sgf_note(const SgfProperty& property, Color mover, MoveNote& note) {
  const std::string_view value = trim(property.value);
  if (property.name == sgf_clock_name(mover)) {
    const std::optional<std::int64_t> left = parse_decimal(value, 6);
    if (left) note.time_left = std::chrono::microseconds(*left);
    return left.has_value();
  }
  const auto fault = std::ranges::find(kSgfFaults, sgf_text(property.name, value));
  if (fault != kSgfFaults.end()) {
    note.fault = static_cast<Fault>(fault - kSgfFaults.begin());
    return true;
  }
  const auto field = std::ranges::find(note_fields(), property.name, &NoteField::sgf_property);
  return field != note_fields().end() && field->set(note, value);
}

bool changes_position(const SgfProperty& property) {
  static constexpr std::array<std::string_view, 7> kNames{"W", "B", "AW", "AB", "AA", "AE", "PL"};
  return std::ranges::find(kNames, property.name) != kNames.end();
}

}  // namespace amazons
