#pragma once

#include <filesystem>
#include <string>

#include "tools/match/report/merge.hpp"
#include "tools/match/report/summary.hpp"

namespace amazons::match {

// So that the page opens at once, it holds only so many games. It loads the others when they are
// asked for, as many at a time, from the scripts 2.js, 3.js and so on in a folder beside it.
inline constexpr std::size_t kGamesInPart = 1000;

// The summary, plots of how it arose, and the list of games with a board to replay them on.
// `parts_folder` is the name of that folder.
std::string html_report(const Summary& summary, const MergedMatch& match,
                        const std::string& parts_folder);

// Writes the page, and for NAME.html the folder NAME-games if it needs one. Throws WriteError.
void write_html_report(const std::filesystem::path& page, const Summary& summary,
                       const MergedMatch& match);

}  // namespace amazons::match
