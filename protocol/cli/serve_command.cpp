#include <algorithm>
#include <iostream>

#include "engine/records/encoding.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/serve.hpp"
#include "protocol/gtp/katago.hpp"
#include "protocol/io/stdio.hpp"

namespace amazons::cli {
namespace {

void refuse_idle_flags(const Flags& flags, const Settings& settings) {
  const Protocol protocol = settings.protocol;
  std::vector<std::string> idle;
  if (protocol != Protocol::kBotzone) idle.emplace_back("oneshot");
  if (protocol == Protocol::kBotzone || protocol == Protocol::kJson) idle.emplace_back("ponder");
  if (protocol == Protocol::kJson) idle.insert(idle.end(), {"gametime", "overhead"});
  const bool may_speak_gtp = protocol == Protocol::kAuto || protocol == Protocol::kGtp ||
                             protocol == Protocol::kGtpSteps || protocol == Protocol::kGtpKataGo;
  if (!may_speak_gtp) idle.insert(idle.end(), {"puzzle-time", "puzzle-memory"});
  if (protocol != Protocol::kGtpKataGo) idle.insert(idle.end(), {"katago-config", "katago-set"});
  for (const std::string& name : idle) {
    if (!flags.has(name)) continue;
    throw InputError("--" + name + " has no effect with --protocol " +
                     find_option("protocol").get(settings));
  }
}

// Our own flags and files override KataGo's.
KataGoSettings katago_settings_from(const Flags& flags) {
  KataGoSettings settings;
  for (const std::string& path : flags.all("katago-config")) {
    settings.read(read_text_file(path, kMaxSettingsMebibytes));
  }
  for (std::string assignments : flags.all("katago-set")) {
    std::ranges::replace(assignments, ',', '\n');
    settings.read(assignments);
  }
  settings.engine = initial_settings_from(flags, settings.engine);
  return settings;
}

Job plan_katago(const Flags& flags) {
  const KataGoSettings settings = katago_settings_from(flags);
  return [session = std::make_shared<Session>(settings.engine), viewpoint = settings.viewpoint] {
    prepare_to_serve();
    session->prepare_in_background();
    std::cerr << "GTP ready, beginning main protocol loop\n";  // its GUIs wait for this line
    Channel channel = session->connect(std::cin, std::cout);
    serve_gtp_katago(*session, channel, viewpoint);
    return ExitStatus::kSuccess;
  };
}

// The SAU platform passes no arguments, so its settings are in a file beside the program.
void read_sau_settings(Session& session, const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) return;
  try {
    session.set_settings(with_config_file(session.settings(), path.string()));
  } catch (const InputError& error) {
    // The platform reads stderr too, and takes whatever follows "move " for a move.
    std::string message = error.what();
    for (std::size_t at = 0; (at = message.find("move ", at)) != std::string::npos;) {
      message[at + 4] = '_';
    }
    throw UsageError(message);
  }
}

Job plan_serve(const Flags& flags, const std::filesystem::path& sau_file) {
  const Settings settings = initial_settings_from(flags);
  refuse_idle_flags(flags, settings);
  if (settings.protocol == Protocol::kGtpKataGo) return plan_katago(flags);
  return [session = std::make_shared<Session>(settings), sau_file, is_bare = flags.size() == 0] {
    prepare_to_serve();
    // A JSON query has a player of its own.
    if (session->settings().protocol != Protocol::kJson) session->prepare_in_background();
    Channel channel = session->connect(std::cin, std::cout);
    if (is_bare && trim(channel.peek_line()) == "name?") read_sau_settings(*session, sau_file);
    serve(*session, channel);
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand serve_command(const std::filesystem::path& program) {
  const FlagGroup katago{
      "With --protocol gtp-katago",
      {{"katago-config", "FILE", "take maxVisits and the like from KataGo's settings file"},
       {"katago-set", "KEY=VALUE,...", "override that file"}}};
  Subcommand serve{"",
                   {},
                   "serve a protocol on standard input and output",
                   {all_engine_flags(), katago},
                   [sau_file = program.parent_path() / "amazons.cfg"](
                       const Words&, const Flags& flags) { return plan_serve(flags, sau_file); }};
  serve.may_lose_output = true;  // a controller may go away at any time
  return serve;
}

std::vector<std::string> translate_katago_arguments(std::vector<std::string> arguments) {
  const auto is_katago_flag = [](const std::string& word) {
    return word == "-config" || word == "-model" || word == "-override-config";
  };
  auto word = std::ranges::find(arguments, "gtp");
  if (arguments.end() - word < 2 || !is_katago_flag(word[1])) return arguments;
  for (word = arguments.erase(word); arguments.end() - word >= 2 && is_katago_flag(*word);) {
    // KataGo's network is of no use to us, and a GUI names its file whether or not it is there.
    std::error_code unknown;
    if (*word == "-model" || (*word == "-config" && !std::filesystem::exists(word[1], unknown))) {
      word = arguments.erase(word, word + 2);
    } else {
      *word = *word == "-config" ? "--katago-config" : "--katago-set";
      word += 2;
    }
  }
  arguments.emplace_back("--protocol=gtp-katago");
  return arguments;
}

}  // namespace amazons::cli
