#include "protocol/io/stdio.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>

namespace amazons {

void prepare_to_serve() {
  std::signal(SIGPIPE, SIG_IGN);
  // Replies and the log are flushed as they are written, so there is nothing left to save.
  std::signal(SIGTERM, [](int) { std::_Exit(EXIT_SUCCESS); });
  std::ios::sync_with_stdio(false);
  // Else reading would flush the output, which a search may be writing to.
  std::cin.tie(nullptr);
}

}  // namespace amazons
