#include "protocol/io/terminal.hpp"

#include <cstdlib>
#include <istream>
#include <ostream>

namespace amazons {
namespace {

std::string_view environment_value(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

bool can_edit_lines(const std::istream& in, const std::ostream& out) {
  return is_terminal(in) && is_terminal(out) && environment_value("TERM") != "dumb";
}

bool wants_full_screen(const std::istream& in, const std::ostream& out) {
  return can_edit_lines(in, out) && environment_value("NO_COLOR").empty();
}

}  // namespace amazons
