#include "protocol/cli/commands.hpp"
#include "protocol/cli/startup.hpp"

int main(int argc, char** argv) {
  using namespace amazons::cli;
  const std::vector<std::string> arguments = translate_katago_arguments(start_process(argc, argv));
  Program program{"amazons",
                  "An engine for the Game of the Amazons.",
                  {
                      serve_command(argc > 0 ? argv[0] : ""),
                      play_command(),
                      analyze_command(),
                      convert_command(),
                      solve_command(),
                      bench_command(),
                  }};
  for (const Subcommand& puzzle : puzzle_commands()) program.subcommands.push_back(puzzle);
  return run_program(program, arguments);
}
