#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "tools/match/cli/commands.hpp"
#include "tools/match/cli/match_flags.hpp"
#include "tools/match/report/wording.hpp"

namespace amazons::match {
namespace {

cli::Job plan_stats(const cli::Words& /*words*/, const cli::Flags& flags) {
  const auto count = [](std::string_view text) {
    return parse_integer(text, "a count", 0, 1'000'000'000);
  };
  const std::optional<Sprt> sprt = read_sprt(flags);
  const bool is_paired = flags.has("pairs");
  if (is_paired == flags.has("score")) throw InputError("stats needs --pairs or --score");
  Pentanomial counts{};
  if (is_paired) {
    std::ranges::transform(flags.parts("pairs", ',', 5), counts.begin(), count);
  } else {
    if (sprt) throw InputError("--sprt needs --pairs");
    const std::vector<std::string> score = flags.parts("score", ',', 2);
    counts = {count(score[1]), 0, 0, 0, count(score[0])};
  }
  if (count_trials(counts) == 0) throw InputError("the counts are all zero");
  return [=] {
    std::vector<std::string> lines = describe(estimate_elo(counts, is_paired ? 2 : 1));
    if (sprt) {
      const double llr = sprt->llr(counts);
      lines.push_back(fmt::format("LLR {:.2f}", llr));
      lines.push_back(describe(*sprt, sprt->accepted_at(llr)));
    }
    std::cout << fmt::format("{}\n", fmt::join(lines, "\n"));
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand stats_subcommand() {
  return {"stats",
          {},
          "work out Elo and LLR from counts",
          {{"stats",
            {{"pairs", "A,B,C,D,E", "pairs that scored 0, 1/2, 1, 3/2 and 2 points"},
             {"score", "WINS,LOSSES", "games that were not played in pairs"}}},
           sprt_flag_group()},
          plan_stats};
}

}  // namespace amazons::match
