#include <fmt/core.h>

#include <iostream>

#include "tools/match/cli/commands.hpp"
#include "tools/match/report/export.hpp"
#include "tools/match/report/html.hpp"

namespace amazons::match {
namespace {

enum class Printed : std::uint8_t { kText, kJson, kCsv };

struct ReportRequest {
  Printed printed = Printed::kText;
  std::optional<std::filesystem::path> page;
  std::optional<std::filesystem::path> pgn;
};

cli::ExitStatus run_report(const ReportRequest& request, const MergedMatch& match) {
  Standings standings(match.settings);
  for (const ListedGame& game : match.games) standings.add(game.digest);
  Summary summary = summarize(standings, match.games_missing);
  if (match.games_shared > 0) {
    summary.warnings.push_back(fmt::format(
        "{} games are in more than one folder, move for move, and count once", match.games_shared));
  }
  if (request.printed == Printed::kText) std::cout << to_text(summary) << std::flush;
  if (request.printed == Printed::kJson) print_json(std::cout, summary, match);
  if (request.printed == Printed::kCsv) print_csv(std::cout, summary, match);
  if (request.page) write_html_report(*request.page, summary, match);
  if (request.pgn) write_pgn(*request.pgn, match);
  for (const auto& path : {request.page, request.pgn}) {
    if (path && request.printed == Printed::kText) std::cout << "Wrote " << path->string() << '\n';
  }
  return cli::ExitStatus::kSuccess;
}

std::optional<std::filesystem::path> output_path(const cli::Flags& flags, std::string_view flag) {
  std::optional<std::filesystem::path> path = flags.last(flag);
  for (const char* kept : {".json", ".jsonl", ".sgf"}) {
    if (!path || path->extension() != kept) continue;
    throw InputError(fmt::format("--{} will not write over {}", flag, quote(path->string())));
  }
  return path;
}

cli::Job plan_report(const cli::Words& words, const cli::Flags& flags) {
  const std::vector<std::filesystem::path> folders(words.begin(), words.end());
  flags.refuse_both("json", "csv");
  ReportRequest request{Printed::kText, output_path(flags, "html"), output_path(flags, "pgn")};
  if (flags.has("json")) request.printed = Printed::kJson;
  if (flags.has("csv")) request.printed = Printed::kCsv;
  if (!request.page && request.printed == Printed::kText) request.page = folders[0] / "report.html";
  if (request.pgn && request.pgn == request.page) {
    throw InputError("--pgn needs another file than the page");
  }
  const auto match = std::make_shared<MergedMatch>(merge_folders(folders));
  if (flags.has("event")) match->settings.event = flags.text("event");
  validate(match->settings);
  return [request, match] { return run_report(request, *match); };
}

}  // namespace

cli::Subcommand report_subcommand() {
  return {"report",
          {"DIR...", 1, cli::WordsSpec::kAny},
          "sum up the folders of a match, and write a web page",
          {{"report",
            {{"html", "FILE", "the page to write (DIR/report.html; none with --json or --csv)"},
             {"json", "", "print JSON"},
             {"csv", "", "print CSV"},
             {"pgn", "FILE", "write all the games"},
             {"event", "NAME", "in place of the match's own"}}}},
          plan_report};
}

}  // namespace amazons::match
