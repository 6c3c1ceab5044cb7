// The entry point of the contest file. Neither site passes arguments, so the first line tells
// them apart, and settings come from a file.

#include <fstream>
#include <iostream>
#include <sstream>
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

// Not with_settings_file: without the manifest that our own programs have, a path on Windows is in
// the system's code page, which std::filesystem cannot take.
Settings contest_settings(const std::string& program) {
  std::ostringstream text;
  text << std::ifstream(contest_settings_path(program), std::ios::binary).rdbuf();
  try {
    return with_settings_text({}, text.str());
  } catch (const InputError& error) {
    throw InputError(std::string("amazons.cfg, ") + error.what());
  }
}

void serve_contest(const std::string& program) {
  Session session(contest_settings(program));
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
