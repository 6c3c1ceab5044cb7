#include "protocol/cli/startup.hpp"
#include "tools/train/cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace amazons::train;
  return amazons::cli::run_program(
      {"amazons-train",
       "Trains the networks of the Amazons engine by self-play.",
       {loop_command(), self_play_command(), label_command(), fit_command(), export_command(),
        calibrate_command(), classic_command(), tune_command()}},
      amazons::cli::start_process(argc, argv));
}
