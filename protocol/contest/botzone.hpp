#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "protocol/session/session.hpp"

// Botzone plays on 8x8. Its Black starts, from the top, and y counts down from there.
namespace amazons {

// x0 y0 x1 y1 x2 y2.
using BotzoneMove = std::array<int, 6>;

// As a first request, "you start"; as a reply, "I cannot move".
inline constexpr BotzoneMove kNoBotzoneMove{-1, -1, -1, -1, -1, -1};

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
