#include "protocol/cli/startup.hpp"
#include "tools/match/cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace amazons;
  return cli::run_program(
      {"amazons-match",
       "Plays matches and tournaments between Amazons engines.",
       {match::play_subcommand(), match::check_subcommand(), match::openings_subcommand(),
        match::report_subcommand(), match::stats_subcommand()}},
      cli::start_process(argc, argv));
}
