#include <iostream>
#include <limits>

#include "protocol/analyze/convert.hpp"
#include "protocol/cli/commands.hpp"

namespace amazons::cli {
namespace {

Job plan_convert(const Words& files, const Flags& flags) {
  if (!flags.has("to")) throw InputError("convert needs --to FORMAT");
  const ConvertSettings convert{files[0], parse_record_format(flags.text("to")),
                                flags.integer("game", 0, 1, std::numeric_limits<int>::max())};
  return [convert] {
    run_convert(convert, std::cin, std::cout, std::cerr);
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand convert_command() {
  return {"convert",
          {"FILE", 1, 1},
          "write a record in another format",
          {{"Flags of convert",
            {{"to", "FORMAT", "moves, sgf, pgn, ccgc or fen"},
             {"game", "N", "only the file's Nth game"}}}},
          plan_convert};
}

}  // namespace amazons::cli
