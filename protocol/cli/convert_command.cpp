#include <iostream>
#include <limits>

#include "protocol/analyze/convert.hpp"
#include "protocol/cli/commands.hpp"

namespace amazons::cli {
namespace {

Job plan_convert(const Words& files, const Flags& flags) {
  if (!flags.has("to")) throw InputError("convert needs --to FORMAT");
  const ConvertSettings convert{files[0],
                                parse_record_format(flags.text("to")),
                                flags.integer("game", 0, 1, std::numeric_limits<int>::max()),
                                {files.begin() + 1, files.end()}};
  return [convert] {
    run_convert(convert, std::cin, std::cout, std::cerr);
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand convert_command() {
  return {"convert",
          {"FILE...", 1, WordsSpec::kAny},
          "write records or a match folder in another format",
          {{"Flags of convert",
            {{"to", "FORMAT", "moves, sgf, pgn, ccgc, fen or json"},
             {"game", "N", "only the Nth game"}}}},
          plan_convert};
}

}  // namespace amazons::cli
