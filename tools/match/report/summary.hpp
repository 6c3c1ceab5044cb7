#pragma once

#include <string>
#include <vector>

#include "tools/match/report/standings.hpp"

namespace amazons::match {

// The first row is the heading. The first column is text, and the others are figures.
using Table = std::vector<std::vector<std::string>>;

// The standings in words, for the terminal and the HTML page alike.
struct Summary {
  std::string title;
  std::vector<Table> tables;
  std::vector<std::string> lines;
};

Summary summarize(const Standings& standings);
std::string to_text(const Summary& summary);

// "55.58 +/- 27.65", or the two ends where the interval is unbounded.
std::string format_elo(const EloEstimate& estimate, int decimals);

// The Elo, normalized Elo and likelihood of superiority, a line each.
std::vector<std::string> describe(const EloEstimate& estimate);

// The bounds and the verdict.
std::string describe(const Sprt& sprt, Hypothesis accepted);

}  // namespace amazons::match
