#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tools/match/runner.hpp"
#include "tools/match/settings.hpp"

namespace amazons::match {

struct PlayCommand {
  std::optional<Settings> settings;  // if none, those of the folder being resumed
  RunOptions run;
};

struct ReportCommand {
  std::vector<std::filesystem::path> folders;
  std::filesystem::path page;
};

struct StatsCommand {
  Pentanomial counts{};
  int games_per_trial = 2;
  std::optional<Sprt> sprt;
};

// For --help and --version.
struct PrintCommand {
  std::string text;
};

using Command = std::variant<PlayCommand, ReportCommand, StatsCommand, PrintCommand>;

// Takes the arguments after the program's name. Throws InputError.
Command parse_command_line(std::vector<std::string> arguments);

}  // namespace amazons::match
