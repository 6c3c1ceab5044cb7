#pragma once

#include <filesystem>
#include <ostream>

#include "tools/match/report/merge.hpp"
#include "tools/match/report/summary.hpp"

// The report for programs. The games are written one by one, so memory does not grow with them.
namespace amazons::match {

inline constexpr int kJsonReportVersion = 1;

// One object: the facts, a list of objects for each table, the warnings, and the games.
void print_json(std::ostream& out, const Summary& summary, const MergedMatch& match);

// The same as tables, each with its heading and a blank line before the next. The standings come
// first.
void print_csv(std::ostream& out, const Summary& summary, const MergedMatch& match);

// Reads the games from the folders again, with their plies. Throws InputError.
void write_pgn(const std::filesystem::path& path, const MergedMatch& match);

}  // namespace amazons::match
