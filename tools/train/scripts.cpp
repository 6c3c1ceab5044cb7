#include "tools/train/scripts.hpp"

#include <iostream>

#include "engine/notation/fen.hpp"
#include "engine/support/bytes.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons::train {
namespace {

Position position_at_ply(const Game& game, std::size_t ply) {
  return ply < game.turns().size() ? game.position_before(ply) : game.position();
}

}  // namespace

Script opening_script(const Record& record, std::optional<std::size_t> plies) {
  const Position start = position_at_ply(record.game, plies.value_or(record.game.turns().size()));
  if (!start.is_separated()) return {start};
  throw InputError(std::string("the sides are separated, so nothing is left to play") +
                   (record.game.turns().empty() ? "" : ": --opening-plies N takes fewer moves"));
}

Script labelling_script(const Record& record) {
  Script script{position_at_ply(record.game, 0)};
  Position position = script.start;
  for (const Turn& turn : record.game.turns()) {
    if (position.is_separated()) break;
    if (turn.color != position.side_to_move()) {
      throw InputError("move " + std::to_string(script.moves.size() + 1) +
                       " is by the side that made the one before");
    }
    script.moves.push_back(turn.move);
    position = position.after(turn.move);
  }
  return script;
}

std::vector<Script> load_scripts(std::span<const std::string> paths, const ReadOptions& options,
                                 const std::function<Script(const Record&)>& make_script) {
  std::vector<Script> scripts;
  for (const std::string& path : paths) {
    const std::string bytes = read_file(path, kMaxRecordBytes >> 20);
    std::string place = quote(path);
    try {
      int number = 0;
      for (const Record& record : read_records(bytes, options)) {
        place = quote(path) + ", game " + std::to_string(++number);
        for (const std::string& warning : record.warnings)
          std::cerr << place << ": " << warning << '\n';
        scripts.push_back(make_script(record));
      }
    } catch (const InputError& error) {
      throw InputError(place + ": " + error.what());
    }
  }
  return scripts;
}

std::uint64_t scripts_checksum(std::span<const Script> scripts) {
  std::string bytes;
  for (const Script& script : scripts) {
    bytes += to_fen(script.start);
    append_bytes(bytes, static_cast<std::uint8_t>(script.moves.size()));
    for (const Move move : script.moves) append_bytes(bytes, move);
  }
  return checksum(bytes);
}

}  // namespace amazons::train
