#include "protocol/io/stdio.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace amazons {

void prepare_to_serve() {
#ifdef _WIN32
  _setmode(_fileno(stdout), _O_BINARY);
#else
  std::signal(SIGPIPE, SIG_IGN);
#endif
  // Replies and the log are flushed as they are written, so there is nothing left to save.
  std::signal(SIGTERM, [](int) { std::_Exit(EXIT_SUCCESS); });
  std::ios::sync_with_stdio(false);
  // Else reading would flush the output, which a search may be writing to.
  std::cin.tie(nullptr);
}

}  // namespace amazons
