#include "engine/records/training_games.hpp"

#include <optional>

#include "engine/support/bytes.hpp"

namespace amazons::train {
namespace {

constexpr std::uint32_t kGamesVersion = 1;

struct StoredTurn {
  Move played;
  Move best;
  std::int16_t score;
};

// The length is stored twice, so that damage to it is not taken for a file that was cut short.
struct StoredGameHead {
  std::uint8_t turns;
  std::uint8_t turns_inverted;
  std::int16_t outcome;
};

bool is_playable(const Position& position, Move move) {
  return BoardSize{}.contains(move.from) && BoardSize{}.contains(move.to) &&
         BoardSize{}.contains(move.arrow) && position.is_legal(move);
}

// Nothing if the bytes end inside the game.
std::optional<TrainingGame> take_game(std::string_view& bytes, Position position) {
  std::string_view rest = bytes;
  if (rest.size() < sizeof(StoredGameHead)) return std::nullopt;
  const auto head = take_bytes<StoredGameHead>(rest);
  if ((head.turns ^ head.turns_inverted) != 0xff) throw InputError("its length is damaged");
  if (rest.size() < head.turns * sizeof(StoredTurn) + sizeof(std::uint64_t)) return std::nullopt;

  TrainingGame game{{}, Score(head.outcome)};
  for (int i = 0; i < head.turns; ++i) {
    const auto turn = take_bytes<StoredTurn>(rest);
    if (!is_playable(position, turn.played) || !is_playable(position, turn.best)) {
      throw InputError("move " + std::to_string(i + 1) + " is illegal");
    }
    game.turns.push_back({turn.played, turn.best, Score(turn.score)});
    position = position.after(turn.played);
  }
  const std::uint64_t actual = checksum(bytes.substr(0, bytes.size() - rest.size()));
  if (take_bytes<std::uint64_t>(rest) != actual) throw InputError("its checksum is wrong");
  bytes = rest;
  return game;
}

}  // namespace

GamesFile read_games(std::string_view bytes) {
  std::string_view rest =
      after_signature(bytes, kGamesMagic, kGamesVersion, "a file of self-play games");
  GamesFile file;
  take_bytes(rest, file.run);
  const Position start = Position::start(static_cast<int>(file.run.side));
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
  append_bytes(bytes, run);
  return bytes;
}

std::string training_game_bytes(const TrainingGame& game) {
  std::string bytes;
  const auto turns = static_cast<std::uint8_t>(game.turns.size());
  append_bytes(bytes, StoredGameHead{turns, static_cast<std::uint8_t>(~turns),
                                     static_cast<std::int16_t>(game.outcome.hundredths())});
  for (const SearchedTurn& turn : game.turns) {
    append_bytes(bytes, StoredTurn{turn.played, turn.best,
                                   static_cast<std::int16_t>(turn.score.hundredths())});
  }
  append_bytes(bytes, checksum(bytes));
  return bytes;
}

}  // namespace amazons::train
