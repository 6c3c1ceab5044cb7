#include <fmt/core.h>

#include <cmath>
#include <iostream>

#include "engine/notation/moves.hpp"
#include "engine/records/record.hpp"
#include "engine/support/files.hpp"
#include "engine/support/progress.hpp"
#include "tools/match/cli/commands.hpp"
#include "tools/match/model/openings.hpp"
#include "tools/match/model/settings.hpp"
#include "tools/match/play/book.hpp"

namespace amazons::match {
namespace {

std::string book_text(const BookRequest& request) {
  ProgressLine progress(std::cerr);
  const auto show = [&](int found) {
    progress.show(fmt::format("{}/{} openings", found, request.count), found, request.count);
  };
  std::string text = fmt::format(
      "# amazons-match " AMAZONS_VERSION
      " openings --count {} --size {} --opening-plies {} --seed {} --nodes {} --balance {}\n",
      request.count, request.size, request.plies, request.seed, request.nodes,
      request.balance.squares());
  for (const BookEntry& entry : make_book(request, show)) {
    text += fmt::format("{} # {}\n", format_opening(entry.opening), to_string(entry.score));
  }
  return text;
}

cli::Job plan_openings(const cli::Words& /*words*/, const cli::Flags& flags) {
  BookRequest request;
  request.count = flags.integer("count", request.count, 1, static_cast<int>(kMaxRecords));
  request.size = flags.integer("size", request.size, kMinStartSide, kMaxSide);
  request.plies = flags.integer("opening-plies", request.plies, 1, kMostOpeningPlies);
  request.seed = flags.integer<std::uint64_t>("seed", request.seed, 0, UINT64_MAX);
  request.nodes = flags.integer<std::uint64_t>("nodes", request.nodes, 1, 1'000'000'000);
  const double balance = flags.number("balance", request.balance.squares(), 0, kMaxScore.squares());
  request.balance = Score(static_cast<int>(std::lround(balance * Score::kPerSquare)));

  const std::optional<std::filesystem::path> out = flags.last("out");
  if (out && std::filesystem::exists(*out)) {
    throw InputError(quote(out->string()) +
                     " is there already: remove it, or choose another --out");
  }
  if (out && !std::filesystem::is_directory(std::filesystem::absolute(*out).parent_path())) {
    throw InputError("there is no folder for " + quote(out->string()));
  }
  return [request, out] {
    const std::string text = book_text(request);
    if (out) write_file(*out, text);
    std::cout << (out ? fmt::format("Wrote {} openings to {}\n", request.count, out->string())
                      : text);
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand openings_subcommand() {
  return {"openings",
          {},
          "write a book of distinct openings that the engine finds balanced",
          {{"openings",
            {{"count", "N", "how many (100)"},
             {"size", "N", "side of the board (10)"},
             {"opening-plies", "N", "random moves in each (4)"},
             {"seed", "N", "chooses them (1)"},
             {"nodes", "N", "nodes for the search of each (5000)"},
             {"balance", "SQUARES", "the largest lead that either side may have (1)"},
             {"out", "FILE", "a new file to write, instead of stdout"}}}},
          plan_openings};
}

}  // namespace amazons::match
