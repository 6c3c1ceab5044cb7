#pragma once

#include <vector>

#include "tools/match/report/merge.hpp"
#include "tools/match/report/table.hpp"

// The list of games is a table too long to hold, so it is made a row at a time.
namespace amazons::match {

std::vector<Column> game_columns(const MergedMatch& match);
Row game_row(const ListedGame& game, const Schedule& schedule);

}  // namespace amazons::match
