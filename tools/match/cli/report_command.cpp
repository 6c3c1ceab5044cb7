#include <iostream>

#include "engine/support/files.hpp"
#include "tools/match/cli/commands.hpp"
#include "tools/match/report/html.hpp"
#include "tools/match/report/merge.hpp"
#include "tools/match/report/summary.hpp"

namespace amazons::match {
namespace {

cli::ExitStatus report(const MergedMatch& match, const std::filesystem::path& page) {
  Standings standings(match.settings);
  for (const GameDigest& digest : match.digests) standings.add(digest);
  std::cout << to_text(summarize(standings));
  if (match.games_missing > 0 && standings.sprt().accepted == Hypothesis::kUndecided) {
    std::cout << "Incomplete: " << match.games_missing << " more games are scheduled\n";
  }
  write_file(page, html_report(match.settings, match.digests));
  std::cout << "Wrote " << page.string() << '\n';
  return cli::ExitStatus::kSuccess;
}

cli::Job plan_report(const cli::Words& words, const cli::Flags& flags) {
  const std::vector<std::filesystem::path> folders(words.begin(), words.end());
  std::filesystem::path page = folders[0] / "report.html";
  if (flags.has("html")) page = flags.text("html");
  for (const char* kept : {".json", ".jsonl", ".sgf"}) {
    if (page.extension() == kept) {
      throw InputError("--html will not write over " + quote(page.string()));
    }
  }
  return [page, match = merge_folders(folders)] { return report(match, page); };
}

}  // namespace

cli::Subcommand report_subcommand() {
  return {"report",
          {"DIR...", 1, cli::WordsSpec::kAny},
          "sum up the folders of a match, and write a web page",
          {{"report", {{"html", "FILE", "the page to write (DIR/report.html)"}}}},
          plan_report};
}

}  // namespace amazons::match
