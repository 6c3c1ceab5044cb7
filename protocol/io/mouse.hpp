#pragma once

#include <functional>
#include <optional>

#include "protocol/io/terminal.hpp"

namespace amazons {

// Reads the rest of one of xterm's reports, which began with ESC [ and then `form`, < or M. Nothing
// unless the left or the right button went down.
std::optional<TerminalInput> read_mouse_report(int form, const std::function<int()>& next_key);

}  // namespace amazons
