#include "protocol/cli/command_line.hpp"

#include <algorithm>
#include <boost/program_options.hpp>
#include <iostream>

#include "engine/support/text.hpp"
#include "protocol/cli/serve.hpp"
#include "protocol/cli/subcommands.hpp"
#include "protocol/io/stdio.hpp"

namespace amazons {
namespace {

namespace po = boost::program_options;

constexpr unsigned kHelpWidth = 100;

// KataGo's GUIs start their engine as "katago gtp -config FILE -model FILE".
void translate_katago_arguments(std::vector<std::string>& arguments) {
  const auto is_katago_flag = [](const std::string& word) {
    return word == "-config" || word == "-model" || word == "-override-config";
  };
  auto word = std::ranges::find(arguments, "gtp");
  if (word == arguments.end() || word + 1 == arguments.end() || !is_katago_flag(word[1])) return;
  word = arguments.erase(word);
  while (arguments.end() - word >= 2 && is_katago_flag(*word))
    word = arguments.erase(word, word + 2);
  arguments.emplace_back("--protocol=gtp-katago");
}

void add_flag(po::options_description& flags, const Flag& flag) {
  const std::string name(flag.name);
  if (flag.value_name.empty()) {
    flags.add_options()(name.c_str(), flag.help.c_str());
  } else {
    auto* const value = po::value<std::vector<std::string>>();
    flags.add_options()(name.c_str(), value->value_name(std::string(flag.value_name)),
                        flag.help.c_str());
  }
}

po::options_description engine_flags() {
  po::options_description flags("Flags", kHelpWidth);
  for (const Option& option : all_options()) {
    std::string help(option.help);
    if (!option.choices.empty()) help += ": " + join(option.choices, ", ");
    const std::string value = option.get(Settings());
    if (!value.empty() && option.type != Option::Type::kSwitch) help += " (default " + value + ")";
    add_flag(flags, {option.name, option.value_name, help});
  }
  add_flag(flags, {"config", "FILE", "read NAME = VALUE lines, which flags override"});
  add_flag(flags, {"help", "", "show this text"});
  add_flag(flags, {"version", "", "show the version"});
  return flags;
}

po::options_description subcommand_flags(const Subcommand& subcommand) {
  po::options_description flags("Flags of " + std::string(subcommand.name), kHelpWidth);
  for (const Flag& flag : subcommand.flags) add_flag(flags, flag);
  return flags;
}

void show_help(std::ostream& out) {
  out << "An engine for the Game of the Amazons.\n\nUsage:\n  amazons [FLAGS]\n"
      << "      serve a protocol on standard input and output\n";
  for (const Subcommand& subcommand : all_subcommands()) {
    out << "  amazons " << subcommand.name << (subcommand.takes_file ? " FILE" : "")
        << " [FLAGS]\n      " << subcommand.help << '\n';
  }
  out << '\n' << engine_flags();
  for (const Subcommand& subcommand : all_subcommands()) {
    if (!subcommand.flags.empty()) out << '\n' << subcommand_flags(subcommand);
  }
}

struct Invocation {
  std::vector<std::string> words;  // the subcommand and its file
  FlagValues flags;                // in the order given
};

Invocation split_arguments(std::vector<std::string> arguments) {
  translate_katago_arguments(arguments);
  std::ranges::replace(arguments, std::string("-h"), std::string("--help"));
  po::options_description flags = engine_flags();
  for (const Subcommand& subcommand : all_subcommands()) {
    for (const Flag& flag : subcommand.flags) {
      if (flags.find_nothrow(std::string(flag.name), false) == nullptr) add_flag(flags, flag);
    }
  }
  // An abbreviation that works today could become ambiguous in a later release.
  constexpr int kStyle =
      po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  const po::parsed_options parsed =
      po::command_line_parser(arguments).options(flags).style(kStyle).run();
  Invocation invocation;
  for (const po::option& option : parsed.options) {
    const std::string value = option.value.empty() ? "true" : option.value.front();
    if (option.string_key.empty()) {
      invocation.words.push_back(value);
    } else {
      invocation.flags.add(option.string_key, value);
    }
  }
  return invocation;
}

// Null when there is none, which means serving.
const Subcommand* find_subcommand(const Invocation& invocation) {
  const std::vector<std::string>& words = invocation.words;
  const Subcommand* chosen = nullptr;
  for (const Subcommand& subcommand : all_subcommands()) {
    if (!words.empty() && words[0] == subcommand.name) chosen = &subcommand;
  }
  if (!words.empty() && chosen == nullptr)
    throw InputError("unknown subcommand " + quote(words[0]));
  for (const Subcommand& other : all_subcommands()) {
    for (const Flag& flag : other.flags) {
      if (!invocation.flags.last(flag.name)) continue;
      if (chosen != nullptr && std::ranges::count(chosen->flags, flag.name, &Flag::name) > 0)
        continue;
      throw InputError("--" + std::string(flag.name) + " is a flag of " + std::string(other.name));
    }
  }
  if (chosen == nullptr) return nullptr;
  const std::size_t expected = chosen->takes_file ? 2 : 1;
  if (words.size() < expected) throw InputError(words[0] + " needs a file");
  if (words.size() > expected) throw InputError("unexpected argument " + quote(words[expected]));
  return chosen;
}

Settings settings_from(const FlagValues& flags) {
  Settings settings;
  for (const std::string& path : flags.all("config")) {
    settings = with_settings_file(std::move(settings), path);
  }
  for (const Option& option : all_options()) {
    for (const std::string& value : flags.all(option.name)) option.set(settings, value);
  }
  return settings;
}

void serve_standard_streams(Session& session) {
  prepare_to_serve();
  // KataGo's GUIs wait for this line.
  if (session.settings().protocol == Protocol::kGtpKataGo) {
    std::cerr << "GTP ready, beginning main protocol loop\n";
  }
  serve(session, std::cin, std::cout);
}

}  // namespace

int run_command_line(std::vector<std::string> arguments) {
  constexpr int kFailure = 1;
  constexpr int kBadUsage = 2;
  int status = kBadUsage;  // for as long as the arguments are being judged
  try {
    const Invocation invocation = split_arguments(std::move(arguments));
    if (invocation.flags.last("help")) {
      show_help(std::cout);
    } else if (invocation.flags.last("version")) {
      std::cout << "amazons " AMAZONS_VERSION "\n";
    } else if (const Subcommand* const subcommand = find_subcommand(invocation)) {
      const Job job = subcommand->plan(invocation.words.back(), invocation.flags,
                                       settings_from(invocation.flags));
      status = kFailure;
      job();
    } else {
      Session session(settings_from(invocation.flags));
      status = kFailure;
      serve_standard_streams(session);
      return 0;  // even with the output closed: a controller may go away at any time
    }
    status = kFailure;
    if (!std::cout.flush()) throw InputError("cannot write to standard output");
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "amazons: " << describe(error) << '\n';
    if (status == kBadUsage) std::cerr << "Try 'amazons --help'.\n";
    return status;
  }
}

}  // namespace amazons
