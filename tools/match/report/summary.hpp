#pragma once

#include <string>
#include <vector>

#include "tools/match/report/standings.hpp"
#include "tools/match/report/table.hpp"

namespace amazons::match {

// All that a report says but its list of games, for text, HTML, JSON and CSV alike.
struct Summary {
  std::string title;
  std::vector<std::pair<Column, Cell>> facts;
  std::vector<Table> tables;       // one with no title is for programs only
  std::vector<std::string> lines;  // for people; the facts and tables hold their figures too
  std::vector<std::string> warnings;
};

// `games_missing` are those of the schedule that the standings lack.
Summary summarize(const Standings& standings, std::int64_t games_missing);

std::string to_text(const Summary& summary);

}  // namespace amazons::match
