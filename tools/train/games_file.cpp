#include "tools/train/games_file.hpp"

#include <optional>

#include "engine/support/bytes.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons::train {
namespace {

constexpr std::string_view kGamesMagic = "AMZN-GMS";
constexpr std::uint32_t kGamesVersion = 1;
constexpr int kMostGamesMegabytes = 1024;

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

GamesFile load_games(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, kMostGamesMegabytes);
  try {
    return read_games(bytes);
  } catch (const InputError& error) {
    throw InputError(quote(path.string()) + ": " + error.what());
  }
}

GamesWriter::GamesWriter(std::filesystem::path path, const SelfPlayRun& run, bool resume)
    : path_(std::move(path)) {
  if (!std::filesystem::exists(path_)) {
    std::string header = signature(kGamesMagic, kGamesVersion);
    append_bytes(header, run);
    write_file(path_, header);
  } else if (!resume) {
    throw InputError(quote(path_.string()) + " exists: use --resume to add to it");
  } else {
    const GamesFile old = load_games(path_);
    if (old.run != run) {
      throw InputError(quote(path_.string()) +
                       " was made with another size, seed, node count, shard or network");
    }
    games_ = old.games.size();
    std::filesystem::resize_file(path_, old.whole_bytes);
  }
  file_.open(path_, std::ios::binary | std::ios::app);
}

void GamesWriter::append(const TrainingGame& game) {
  std::string bytes;
  const auto turns = static_cast<std::uint8_t>(game.turns.size());
  append_bytes(bytes, StoredGameHead{turns, static_cast<std::uint8_t>(~turns),
                                     static_cast<std::int16_t>(game.outcome.hundredths())});
  for (const SearchedTurn& turn : game.turns) {
    append_bytes(bytes, StoredTurn{turn.played, turn.best,
                                   static_cast<std::int16_t>(turn.score.hundredths())});
  }
  append_bytes(bytes, checksum(bytes));
  if (!file_.write(bytes.data(), std::ssize(bytes)).flush())
    throw InputError("cannot write " + quote(path_.string()));
  ++games_;
}

}  // namespace amazons::train
