#include "tools/train/export.hpp"

#include <fmt/core.h>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "tools/train/samples.hpp"

namespace amazons::train {
namespace {

// Neither a move nor a FEN has a character that JSON would escape.
std::string json_move(Move move) { return move.exists() ? '"' + to_string(move) + '"' : "null"; }

double for_white(double squares, const Position& position) {
  return position.side_to_move() == Color::kWhite ? squares : 0 - squares;  // never -0
}

}  // namespace

std::string export_lines(const TrainingGame& game, std::size_t number, float lambda) {
  const std::vector<Sample> samples = samples_of(game, lambda);
  const double outcome = for_white(game.outcome.squares(), samples.back().position);
  std::string lines;
  for (std::size_t ply = 0; ply < samples.size(); ++ply) {
    const Sample& sample = samples[ply];
    lines += fmt::format(
        R"({{"game":{},"ply":{},"fen":"{}","played":{},"best":{},"score":{:.2f},"target":{:.3f},)"
        R"("outcome":{:.1f}}})"
        "\n",
        number, ply, to_fen(sample.position),
        json_move(ply < game.turns.size() ? game.turns[ply].played : Move()),
        json_move(sample.best), for_white(sample.searched, sample.position),
        for_white(sample.target, sample.position), outcome);
  }
  return lines;
}

}  // namespace amazons::train
