#include "engine/records/notes.hpp"

#include <array>
#include <tuple>
#include <type_traits>

#include "engine/notation/moves.hpp"
#include "engine/records/decimal.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/move_text.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

using FieldKind = NoteField::Kind;

constexpr std::array<std::string_view, 4> kFaultNames{"", "inaccuracy", "mistake", "blunder"};
constexpr std::array<std::string_view, 4> kFaultMarks{"", "?!", "?", "??"};

std::int64_t units_of(std::chrono::microseconds time) { return time.count(); }
std::int64_t units_of(Score score) { return score.hundredths(); }
std::int64_t units_of(int count) { return count; }
std::int64_t units_of(std::uint64_t count) { return static_cast<std::int64_t>(count & INT64_MAX); }

template <auto kMember, int kDecimals>
constexpr NoteField number_field(std::string_view json, std::string_view sgf, std::string_view pgn,
                                 FieldKind kind = FieldKind::kNumber) {
  const auto get = [](const MoveNote& note) {
    return note.*kMember ? format_decimal(units_of(*(note.*kMember)), kDecimals) : std::string();
  };
  const auto set = [](MoveNote& note, std::string_view text) {
    using Value = typename std::remove_reference_t<decltype(note.*kMember)>::value_type;
    const std::optional<std::int64_t> units = parse_decimal(text, kDecimals);
    // What does not fit the type comes back changed.
    if (!units || units_of(Value(*units)) != *units) return false;
    note.*kMember = Value(*units);
    return true;
  };
  return {json, sgf, pgn, kind, get, set};
}

bool set_proved(MoveNote& note, std::string_view text) {
  if (text != "1" && text != "0") return false;
  note.proved = text == "1";
  return true;
}

bool set_better(MoveNote& note, std::string_view text) {
  const std::optional<std::vector<Square>> squares = parse_squares(text);
  if (!squares || squares->size() != 3) return false;
  note.better = {(*squares)[0], (*squares)[1], (*squares)[2]};
  return true;
}

bool set_fault(MoveNote& note, std::string_view text) {
  for (const Fault fault : {Fault::kInaccuracy, Fault::kMistake, Fault::kBlunder}) {
    if (text != fault_name(fault)) continue;
    note.fault = fault;
    return true;
  }
  return false;
}

constexpr std::array<NoteField, 11> kNoteFields{{
    number_field<&MoveNote::time, 3>("ms", "MS", "emt", FieldKind::kTime),
    number_field<&MoveNote::time_left, 3>("ms_left", "", "clk", FieldKind::kTime),
    number_field<&MoveNote::score, 2>("score", "V", "eval"),
    number_field<&MoveNote::win_permille, 3>("win", "WIN", "win"),
    number_field<&MoveNote::depth, 0>("depth", "DEPTH", "depth"),
    number_field<&MoveNote::nodes, 0>("nodes", "NODES", "nodes"),
    {"proved", "PROVED", "proved", FieldKind::kFlag,
     [](const MoveNote& note) { return std::string(note.proved ? "1" : ""); }, set_proved},
    {"better", "BETTER", "better", FieldKind::kWord,
     [](const MoveNote& note) { return note.better.exists() ? to_string(note.better) : ""; },
     set_better},
    number_field<&MoveNote::better_score, 2>("better_score", "BETTERV", "bettereval"),
    number_field<&MoveNote::loss, 2>("loss", "LOSS", "loss"),
    {"fault", "", "", FieldKind::kWord,
     [](const MoveNote& note) { return std::string(fault_name(note.fault)); }, set_fault},
}};

}  // namespace

std::string_view fault_name(Fault fault) { return kFaultNames[static_cast<std::size_t>(fault)]; }

std::string_view fault_mark(Fault fault) { return kFaultMarks[static_cast<std::size_t>(fault)]; }

MoveNote::MoveNote() = default;

// clang 14 crashes on defaulted comparisons that call each other.
bool MoveNote::operator==(const MoveNote& other) const {
  const auto members = [](const MoveNote& n) {
    return std::tie(n.time, n.time_left, n.score, n.win_permille, n.depth, n.nodes, n.proved,
                    n.fault, n.better, n.better_score, n.loss, n.comment, n.sgf, n.variations);
  };
  return members(*this) == members(other);
}

const MoveNote* find_note(std::span<const MoveNote> notes, std::size_t turn) {
  return turn < notes.size() ? &notes[turn] : nullptr;
}

MoveNote& make_note(std::vector<MoveNote>& notes, std::size_t turn) {
  if (notes.size() <= turn) notes.resize(turn + 1);
  return notes[turn];
}

Position position_after(const Game& game, std::size_t turns) {
  if (turns == 0) return game.start();
  return game.position_before(turns - 1).after(game.turns()[turns - 1].move);
}

bool colors_alternate(const Game& game) {
  Color due = game.start().side_to_move();
  for (const Turn& turn : game.turns()) {
    if (turn.color != due) return false;
    due = opponent(due);
  }
  return true;
}

void add_comment(std::string& comment, std::string_view text) {
  text = trim(text);
  if (!text.empty()) comment.append(comment.empty() ? "" : "\n\n").append(printable_lines(text));
}

std::span<const NoteField> note_fields() { return kNoteFields; }

}  // namespace amazons
