#include "engine/records/training_games.hpp"

#include <cassert>
#include <optional>

#include "engine/notation/fen.hpp"
#include "engine/support/bytes.hpp"

namespace amazons::train {
namespace {

struct StoredTurn {
  Move played;
  Move best;
  std::int16_t score;
};

// A length is stored twice, so that damage to it is not taken for a file that was cut short.
struct StoredLength {
  std::uint8_t plain;
  std::uint8_t inverted;

  static StoredLength of(std::size_t length) {
    return {static_cast<std::uint8_t>(length), static_cast<std::uint8_t>(~length)};
  }

  std::size_t checked() const {
    if ((plain ^ inverted) != 0xff) throw InputError("its length is damaged");
    return plain;
  }
};

// In the order of the file.
template <typename Run, typename Visit>
void visit_run_fields(Run& run, std::uint32_t version, Visit visit) {
  const auto each = [&](auto&... fields) { (visit(fields), ...); };
  each(run.seed, run.nodes, run.network, run.side, run.shard, run.shards);
  if (version > 1) each(run.scripts, run.random_plies, run.stray_percent);
}

// Takes the checksum of the bytes from `start` up to `rest`.
void take_checksum(std::string_view start, std::string_view& rest, const char* if_wrong) {
  const std::uint64_t actual = checksum(start.substr(0, start.size() - rest.size()));
  if (take_bytes<std::uint64_t>(rest) != actual) throw InputError(if_wrong);
}

bool is_playable(const Position& position, Move move) {
  return BoardSize{}.contains(move.from) && BoardSize{}.contains(move.to) &&
         BoardSize{}.contains(move.arrow) && position.is_legal(move);
}

// Nothing if the bytes end inside the game. Only version 1 has a `common_start`.
std::optional<TrainingGame> take_game(std::string_view& bytes,
                                      const std::optional<Position>& common_start) {
  std::string_view rest = bytes;
  const std::size_t lengths = common_start ? 1 : 2;
  if (rest.size() < lengths * sizeof(StoredLength) + sizeof(std::int16_t)) return std::nullopt;
  const std::size_t turns = take_bytes<StoredLength>(rest).checked();
  const Score outcome(take_bytes<std::int16_t>(rest));
  const std::size_t fen_size = common_start ? 0 : take_bytes<StoredLength>(rest).checked();
  if (rest.size() < fen_size + turns * sizeof(StoredTurn) + sizeof(std::uint64_t))
    return std::nullopt;

  Position position = common_start ? *common_start : parse_fen(rest.substr(0, fen_size));
  rest.remove_prefix(fen_size);
  TrainingGame game{{}, outcome, position};
  game.turns.reserve(turns);
  for (std::size_t i = 0; i < turns; ++i) {
    const auto turn = take_bytes<StoredTurn>(rest);
    if (!is_playable(position, turn.played) || !is_playable(position, turn.best)) {
      throw InputError("move " + std::to_string(i + 1) + " is illegal");
    }
    game.turns.push_back({turn.played, turn.best, Score(turn.score)});
    position = position.after(turn.played);
  }
  take_checksum(bytes, rest, "its checksum is wrong");
  bytes = rest;
  return game;
}

}  // namespace

GamesFile read_games(std::string_view bytes) {
  GamesFile file;
  if (bytes.starts_with(signature(kGamesMagic, 1))) file.version = 1;
  std::string_view rest =
      after_signature(bytes, kGamesMagic, file.version, "a file of self-play games");
  visit_run_fields(file.run, file.version, [&](auto& field) { take_bytes(rest, field); });
  std::optional<Position> start;
  if (file.version == 1) {
    start = Position::start(static_cast<int>(file.run.side));
  } else {
    take_checksum(bytes, rest, "its header is damaged");
  }
  try {
    while (std::optional<TrainingGame> game = take_game(rest, start))
      file.games.push_back(std::move(*game));
  } catch (const InputError& error) {
    throw InputError("game " + std::to_string(file.games.size() + 1) + ": " + error.what());
  }
  file.whole_bytes = bytes.size() - rest.size();
  return file;
}

std::string games_header_bytes(const SelfPlayRun& run) {
  std::string bytes = signature(kGamesMagic, kGamesVersion);
  visit_run_fields(run, kGamesVersion, [&](auto field) { append_bytes(bytes, field); });
  append_bytes(bytes, checksum(bytes));
  return bytes;
}

std::string training_game_bytes(const TrainingGame& game, std::uint32_t version) {
  assert(version > 1 || game.start == Position::start(game.start.size().width));
  std::string bytes;
  append_bytes(bytes, StoredLength::of(game.turns.size()));
  append_bytes(bytes, static_cast<std::int16_t>(game.outcome.hundredths()));
  if (version > 1) {
    const std::string fen = to_fen(game.start);
    append_bytes(bytes, StoredLength::of(fen.size()));
    bytes += fen;
  }
  for (const SearchedTurn& turn : game.turns) {
    append_bytes(bytes, StoredTurn{turn.played, turn.best,
                                   static_cast<std::int16_t>(turn.score.hundredths())});
  }
  append_bytes(bytes, checksum(bytes));
  return bytes;
}

}  // namespace amazons::train
