#include <algorithm>
#include <csignal>

#include "protocol/cli/startup.hpp"

namespace amazons::cli {

std::vector<std::string> start_process(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);
  return {argv + std::min(argc, 1), argv + argc};
}

}  // namespace amazons::cli
