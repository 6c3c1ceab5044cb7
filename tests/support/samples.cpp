#include "tests/support/samples.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "engine/movegen.hpp"
#include "engine/support/text.hpp"

namespace amazons::testing {

Position diagram(std::string_view rows, Color side_to_move) {
  const std::vector<std::string_view> lines = split(rows, '|');
  const BoardSize size{static_cast<int>(lines[0].size()), static_cast<int>(lines.size())};
  ByColor<Bitboard> amazons;
  Bitboard arrows;
  for (const Square square : Bitboard::rectangle(size)) {
    const char symbol = lines[size.height - 1 - square.rank()].at(square.file());
    if (symbol == 'W') amazons.white |= Bitboard(square);
    if (symbol == 'B') amazons.black |= Bitboard(square);
    if (symbol == '#') arrows |= Bitboard(square);
  }
  return {size, amazons, arrows, side_to_move};
}

Game random_game(const Position& start, Random& random, std::size_t max_turns) {
  Game game(start);
  while (game.turns().size() < max_turns && !game.position().is_over()) {
    game.play(random.pick(legal_moves(game.position())));
  }
  return game;
}

Position random_setup(Random& random) {
  const BoardSize size{1 + static_cast<int>(random.below(kMaxSide)),
                       1 + static_cast<int>(random.below(kMaxSide))};
  std::vector<Square> squares;
  for (const Square square : Bitboard::rectangle(size)) squares.push_back(square);
  Bitboard taken;
  const auto scatter = [&](std::size_t most) {
    Bitboard placed;
    for (std::size_t n = random.below(most + 1); n > 0; --n)
      placed |= Bitboard(random.pick(squares));
    placed = placed.without(taken);
    taken |= placed;
    return placed;
  };
  const ByColor<Bitboard> amazons{scatter(kMaxAmazons), scatter(kMaxAmazons)};
  const Bitboard arrows = scatter(squares.size());
  return {size, amazons, arrows, random.pick(kColors)};
}

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(AMAZONS_SOURCE_DIR) / relative;
}

std::optional<std::filesystem::path> shared_path(std::string_view relative) {
  std::filesystem::path path = source_path("../shared") / relative;
  if (!std::filesystem::exists(path)) return std::nullopt;
  return path;
}

std::string file_text(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

TempFolder::TempFolder() {
  std::string name = std::filesystem::temp_directory_path() / "amazons-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot create " + name);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace amazons::testing
