// The entry point of the contest file. Neither site passes arguments, so the first line tells
// them apart, and settings come from a file.

#include <fstream>
#include <iostream>
#include <string>

#include "engine/support/text.hpp"
#include "protocol/contest/botzone.hpp"
#include "protocol/contest/sau.hpp"
#include "protocol/io/stdio.hpp"

namespace amazons {
namespace {

std::string contest_settings_path([[maybe_unused]] const std::string& program) {
#ifdef _BOTZONE_ONLINE
  return "data/amazons.cfg";
#else
  return program.substr(0, program.find_last_of("/\\") + 1) + "amazons.cfg";
#endif
}

void serve_contest(const std::string& program) {
  const std::string path = contest_settings_path(program);
  Session session(std::ifstream(path) ? with_settings_file({}, path) : Settings());
  prepare_to_serve();
  Channel channel(std::cin, std::cout, session.log());
  const std::string_view first = trim(channel.peek_line());
  if (first.starts_with('{')) throw InputError("on Botzone, choose simple interaction, not JSON");
  if (!first.empty() && is_digit(first[0])) return serve_botzone_simple(session, channel);
  serve_sau(session, channel);
}

}  // namespace
}  // namespace amazons

int main(int argc, char** argv) {
  try {
    amazons::serve_contest(argc > 0 ? argv[0] : "");
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "amazons: " << amazons::describe(error) << '\n';
    return 2;
  }
}
