#include <algorithm>
#include <iostream>

#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/serve.hpp"
#include "protocol/io/stdio.hpp"

namespace amazons::cli {
namespace {

Job plan_serve(const Words&, const Flags& flags) {
  return [session = std::make_shared<Session>(settings_from(flags))] {
    prepare_to_serve();
    // KataGo's GUIs wait for this line.
    if (session->settings().protocol == Protocol::kGtpKataGo) {
      std::cerr << "GTP ready, beginning main protocol loop\n";
    }
    serve(*session, std::cin, std::cout);
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand serve_command() {
  Subcommand serve{
      "", {}, "serve a protocol on standard input and output", {all_engine_flags()}, plan_serve};
  serve.may_lose_output = true;  // a controller may go away at any time
  return serve;
}

std::vector<std::string> translate_katago_arguments(std::vector<std::string> arguments) {
  const auto is_katago_flag = [](const std::string& word) {
    return word == "-config" || word == "-model" || word == "-override-config";
  };
  auto word = std::ranges::find(arguments, "gtp");
  if (arguments.end() - word < 2 || !is_katago_flag(word[1])) return arguments;
  word = arguments.erase(word);
  while (arguments.end() - word >= 2 && is_katago_flag(*word)) {
    word = arguments.erase(word, word + 2);
  }
  arguments.emplace_back("--protocol=gtp-katago");
  return arguments;
}

}  // namespace amazons::cli
