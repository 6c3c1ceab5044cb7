#include <iostream>

#include "protocol/bench/report.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace amazons::cli {
namespace {

Job plan_bench(const Words&, const Flags& flags) {
  const auto session = std::make_shared<Session>(settings_from(flags));
  BenchRequest request;
  request.limits = bench_limits(session->settings());
  request.repeats = flags.integer("repeat", 1, 1, kMaxBenchRepeats);
  request.as_json = flags.has("json");
  if (flags.has("positions")) request.positions = load_bench_positions(flags.text("positions"));
  return [session, request] {
    report_bench(*session, request,
                 [](const std::string& line) { std::cout << line << std::endl; });
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand bench_command() {
  const FlagGroup own{"Flags of bench",
                      {{"repeat", "N", "run N times, and give the median speed and the range"},
                       {"positions", "FILE",
                        "search these instead: a FEN a line, or the end of each recorded game"},
                       {"json", "", "print one JSON object"}}};
  return {"bench",
          {},
          "search fixed positions, and count the nodes",
          {own, search_flags({"skill", "variety"})},
          plan_bench};
}

}  // namespace amazons::cli
