#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <iostream>

#include "protocol/io/stdio.hpp"

namespace amazons {

// Windows sends neither SIGPIPE nor SIGTERM.
void prepare_to_serve() {
  _setmode(_fileno(stdout), _O_BINARY);
  // This replaces std::cin's buffer, and a console has been given a better one.
  if (_isatty(_fileno(stdin)) == 0) std::ios::sync_with_stdio(false);
  // Else reading would flush the output, which a search may be writing to.
  std::cin.tie(nullptr);
}

}  // namespace amazons
