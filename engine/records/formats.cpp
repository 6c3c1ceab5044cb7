#include "engine/records/formats.hpp"

#include <algorithm>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/ccgc.hpp"
#include "engine/records/json.hpp"
#include "engine/records/pgn.hpp"
#include "engine/records/records.hpp"
#include "engine/records/sgf.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

std::string to_move_line(const Game& game) {
  std::string line;
  for (const Turn& turn : game.turns()) line += (line.empty() ? "" : " ") + to_string(turn.move);
  return line + '\n';
}

bool reads_back_as(std::string_view text, std::span<const Record> records) {
  const auto same_game = [](const Record& a, const Record& b) {
    // A hash is taken from the mover's side, so it ignores the colours' names.
    return a.game.start().hash() == b.game.start().hash() &&
           std::ranges::equal(a.game.turns(), b.game.turns(), {}, &Turn::move, &Turn::move);
  };
  try {
    return std::ranges::equal(read_records(text), records, same_game);
  } catch (const InputError&) {
    return false;
  }
}

std::string write_record(const Record& record, RecordFormat format) {
  if (format == RecordFormat::kSgf) return to_sgf(record);
  if (format == RecordFormat::kJson) return to_json_line(record);
  if (format == RecordFormat::kFen) return to_fen(record.game.position()) + '\n';
  if (format == RecordFormat::kMoves) return to_move_line(record.game);
  if (!colors_alternate(record.game)) {
    throw InputError("one side moves twice running, which only sgf can hold");
  }
  if (format == RecordFormat::kPgn) return to_pgn(record) + '\n';
  std::string text = to_ccgc(record);
  if (!reads_back_as(text, {&record, 1})) {
    throw InputError("ccgc has no place for this start position: use sgf or pgn");
  }
  return text;
}

}  // namespace

RecordFormat parse_record_format(std::string_view name) {
  const std::string lower = to_lower(name);
  if (lower == "moves") return RecordFormat::kMoves;
  if (lower == "sgf") return RecordFormat::kSgf;
  if (lower == "pgn") return RecordFormat::kPgn;
  if (lower == "ccgc") return RecordFormat::kCcgc;
  if (lower == "fen") return RecordFormat::kFen;
  if (lower == "json") return RecordFormat::kJson;
  throw InputError(quote(name) + " is not a format: use moves, sgf, pgn, ccgc, fen or json");
}

std::string write_records(std::span<const Record> records, RecordFormat format) {
  std::string text;
  for (std::size_t i = 0; i < records.size(); ++i) {
    try {
      text += write_record(records[i], format);
    } catch (const InputError& error) {
      throw InputError("game " + std::to_string(i + 1) + ": " + error.what());
    }
  }
  return text;
}

bool moves_alone_suffice(std::span<const Record> records) {
  // In batches, to spare memory. They overlap, as the end of each game has to show as well.
  constexpr std::size_t kBatch = 1000;
  for (std::size_t first = 0; first < records.size(); first += kBatch) {
    const auto batch = records.subspan(first, std::min(kBatch + 1, records.size() - first));
    if (!reads_back_as(write_records(batch, RecordFormat::kMoves), batch)) return false;
  }
  return true;
}

}  // namespace amazons
