#include "protocol/cli/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <iostream>
#include <set>

namespace amazons::cli {
namespace {

namespace po = boost::program_options;

constexpr unsigned kHelpWidth = 100;

// The first flag of a name decides whether it takes a value.
void declare(po::options_description& known, const FlagGroup& group) {
  for (const FlagSpec& flag : group.flags) {
    const std::string name(flag.name);
    if (known.find_nothrow(name, false) != nullptr) continue;
    if (flag.value_name.empty()) {
      known.add_options()(name.c_str(), flag.help.c_str());
    } else {
      auto* const value = po::value<std::string>()->value_name(std::string(flag.value_name));
      known.add_options()(name.c_str(), value, flag.help.c_str());
    }
  }
}

bool takes_flag(const Subcommand& subcommand, std::string_view name) {
  return std::ranges::any_of(subcommand.groups, [&](const FlagGroup& group) {
    return std::ranges::count(group.flags, name, &FlagSpec::name) > 0;
  });
}

// Null if there is none.
const Subcommand* find_subcommand(const Program& program, std::string_view name) {
  const auto found = std::ranges::find(program.subcommands, name, &Subcommand::name);
  return found != program.subcommands.end() ? &*found : nullptr;
}

std::string full_name(const Program& program, const Subcommand& subcommand) {
  return fmt::format("{}{}{}", program.name, subcommand.name.empty() ? "" : " ", subcommand.name);
}

// Of one subcommand, or of all if `only` is null.
void show_help(const Program& program, const Subcommand* only) {
  std::span<const Subcommand> shown = program.subcommands;
  if (only != nullptr) shown = {only, 1};
  std::cout << program.summary << "\n\nUsage:\n";
  for (const Subcommand& subcommand : shown) {
    const std::string_view words = subcommand.words.usage;
    std::cout << fmt::format("  {}{}{}{}\n      {}\n", full_name(program, subcommand),
                             words.empty() ? "" : " ", words,
                             subcommand.groups.empty() ? "" : " [FLAGS]", subcommand.help);
  }
  if (only == nullptr) {
    std::cout << fmt::format("  {0} [SUBCOMMAND] --help\n  {0} --version\n", program.name);
  }
  std::set<std::string_view> titles;
  for (const Subcommand& subcommand : shown) {
    for (const FlagGroup& group : subcommand.groups) {
      if (!titles.insert(group.title).second) continue;
      po::options_description described(std::string(group.title), kHelpWidth);
      declare(described, group);
      std::cout << '\n' << described;
    }
  }
}

// Takes all the words at the front at once. Boost would take them one by one, in quadratic time.
// It also probes with a lone argument, which must be left alone.
std::vector<po::option> take_words(std::vector<std::string>& arguments) {
  std::vector<po::option> words;
  if (arguments.size() < 2) return words;
  const auto is_flag = [](const std::string& text) { return text.size() > 1 && text[0] == '-'; };
  const auto end = std::ranges::find_if(arguments, is_flag);
  for (auto word = arguments.begin(); word != end; ++word)
    words.emplace_back("", std::vector{*word});
  arguments.erase(arguments.begin(), end);
  return words;
}

// Knows the flags of every subcommand, since they may stand before its name. Those of the likely
// one come first, as a name may be a switch in one subcommand and take a value in another.
std::vector<po::option> tokenize(const Program& program,
                                 const std::vector<std::string>& arguments) {
  po::options_description known;
  known.add_options()("help,h", "")("version", "");
  const auto likely =
      std::ranges::find_first_of(arguments, program.subcommands, {}, {}, &Subcommand::name);
  if (likely != arguments.end()) {
    for (const FlagGroup& group : find_subcommand(program, *likely)->groups) declare(known, group);
  }
  for (const Subcommand& subcommand : program.subcommands) {
    for (const FlagGroup& group : subcommand.groups) declare(known, group);
  }
  // An abbreviation that works today could become ambiguous in a later release.
  constexpr int kStyle =
      po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  return po::command_line_parser(arguments)
      .options(known)
      .style(kStyle)
      .extra_style_parser(take_words)
      .run()
      .options;
}

void check_takes_flag(const Program& program, const Subcommand& chosen, const std::string& name) {
  if (takes_flag(chosen, name)) return;
  std::vector<std::string> owners;
  for (const Subcommand& other : program.subcommands) {
    if (takes_flag(other, name)) owners.push_back("'" + full_name(program, other) + "'");
  }
  const std::vector<std::string_view> names(owners.begin(), owners.end());
  throw InputError(fmt::format("'{}' has no use for --{}, which is a flag of {}",
                               full_name(program, chosen), name, join(names, ", ")));
}

Job checking_output(Job job) {
  return [work = std::move(job)] {
    const ExitStatus status = work();
    if (!std::cout.flush()) throw InputError("cannot write to standard output");
    return status;
  };
}

Job plan_job(const Program& program, const std::vector<std::string>& arguments) {
  const Subcommand* const unnamed = find_subcommand(program, "");
  Words words;
  std::vector<po::option> given;
  for (po::option& token : tokenize(program, arguments)) {
    if (token.string_key.empty()) {
      words.push_back(token.value.front());
    } else {
      given.push_back(std::move(token));
    }
  }
  const auto is_given = [&](const char* name) {
    return std::ranges::count(given, name, &po::option::string_key) > 0;
  };
  const Subcommand* const named =
      words.empty() || words[0].empty() ? nullptr : find_subcommand(program, words[0]);
  if (is_given("help") || (arguments.empty() && unnamed == nullptr)) {
    show_help(program, named);
    return checking_output([] { return ExitStatus::kSuccess; });
  }
  if (is_given("version")) {
    std::cout << program.name << " " AMAZONS_VERSION "\n";
    return checking_output([] { return ExitStatus::kSuccess; });
  }

  if (named == nullptr && !words.empty()) throw InputError("unknown subcommand " + quote(words[0]));
  if (named == nullptr && unnamed == nullptr) throw InputError("name a subcommand");
  const Subcommand& chosen = named != nullptr ? *named : *unnamed;
  if (named != nullptr) words.erase(words.begin());
  Flags flags;
  for (const po::option& flag : given) {
    check_takes_flag(program, chosen, flag.string_key);
    flags.add(flag.string_key, flag.value.empty() ? "true" : flag.value.front());
  }
  if (words.size() < chosen.words.least) {
    throw InputError(fmt::format("{} needs {}", chosen.name, chosen.words.usage));
  }
  if (words.size() > chosen.words.most) {
    throw InputError("unexpected argument " + quote(words[chosen.words.most]));
  }
  Job job = chosen.plan(words, flags);
  flags.refuse_unread();
  return chosen.may_lose_output ? job : checking_output(job);
}

}  // namespace

int run_program(const Program& program, const std::vector<std::string>& arguments) {
  Job job;
  try {
    job = plan_job(program, arguments);
    return static_cast<int>(job());
  } catch (const std::exception& error) {
    const bool is_out_of_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    std::cerr << program.name << ": " << (is_out_of_memory ? "out of memory" : error.what())
              << '\n';
    if (!job) std::cerr << "Try '" << program.name << " --help'.\n";
    const bool is_usage = !job || dynamic_cast<const UsageError*>(&error) != nullptr;
    return static_cast<int>(is_usage ? ExitStatus::kBadUsage : ExitStatus::kFailure);
  }
}

}  // namespace amazons::cli
