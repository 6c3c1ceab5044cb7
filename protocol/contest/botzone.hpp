#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/notation/botzone.hpp"
#include "protocol/session/session.hpp"

namespace amazons {

struct BotzoneRequest {
  std::vector<BotzoneMove> moves;  // in the order played
  bool is_whole_game = false;      // else it continues the game so far
};

// What the simple and the JSON form do differently.
struct BotzoneForm {
  // Gets a line, and may read more. Returns nothing for a line that asks for no
  // reply. Throws InputError.
  std::function<std::optional<BotzoneRequest>(std::string_view line)> read;

  // The reply's lines. `problem` is empty unless the request was refused.
  std::function<std::string(const BotzoneMove&, const std::string& problem)> write;
};

void serve_botzone_form(const BotzoneForm& form, Session& session, Channel& channel);

void serve_botzone_simple(Session& session, Channel& channel);

// In a file of its own, as it alone needs a library.
void serve_botzone_json(Session& session, Channel& channel);

}  // namespace amazons
