#pragma once

namespace amazons {

// Readies this process to serve a controller on its standard streams. Lines end in a bare LF
// everywhere, a closed pipe fails a write instead of killing the process, and SIGTERM means quit.
void prepare_to_serve();

}  // namespace amazons
