#include <iostream>

#include "protocol/cli/bench.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace amazons::cli {
namespace {

Job plan_bench(const Words&, const Flags& flags) {
  return [session = std::make_shared<Session>(settings_from(flags))] {
    run_bench(*session, std::cout);
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand bench_command() {
  return {"bench", {}, "search fixed positions, and count the nodes", {search_flags()}, plan_bench};
}

}  // namespace amazons::cli
