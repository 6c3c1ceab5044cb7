#include "tools/match/report/game_list.hpp"

#include "engine/notation/moves.hpp"

namespace amazons::match {

std::vector<Column> game_columns(const MergedMatch& match) {
  return {{"Game", "game"},
          {match.runs > 1 ? "Run" : "", "run"},
          {"", "round"},
          {"White", "white", true},
          {"Black", "black", true},
          {"Result", "", true},
          {"", "winner"},
          {"", "margin"},
          {"End", "reason", true},
          {"", "detail"},
          {"Moves", "moves"}};
}

Row game_row(const ListedGame& game, const Schedule& schedule) {
  const GameDigest& digest = game.digest;
  const Cell margin = digest.margin ? Cell(*digest.margin, 1) : Cell();
  return {digest.index + 1,
          digest.run + 1,
          schedule.round_of(digest.index) + 1,
          schedule.engine(digest.index, Color::kWhite).name,
          schedule.engine(digest.index, Color::kBlack).name,
          (digest.winner == Color::kWhite ? "W+" : "B+") + (digest.margin ? margin.text : ""),
          to_string(digest.winner),
          margin,
          std::string(name_of(digest.reason)),
          game.detail.empty() ? Cell() : Cell(game.detail),
          std::ssize(game.moves)};
}

}  // namespace amazons::match
