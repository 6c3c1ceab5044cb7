#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "engine/records/pgn.hpp"
#include "engine/support/bytes.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "eval/net/network_file.hpp"
#include "protocol/session/options.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tools/match/model/openings.hpp"
#include "tools/match/report/export.hpp"
#include "tools/match/report/html.hpp"
#include "tools/match/store/result_line.hpp"
#include "tools/match/store/settings_file.hpp"
#include "tools/train/checkpoint.hpp"
#include "tools/train/games_file.hpp"
#include "tools/train/loop/report.hpp"

namespace amazons::fuzz {
namespace {

// Files of weights are too large to guess, so the input also overwrites the start of a sound one.
std::string starting_with(std::string_view input, std::string sound) {
  sound.resize(sound.size() - sizeof(std::uint64_t));
  sound.replace(0, input.size(), input);
  append_bytes(sound, checksum(sound));
  return sound;
}

void read_as_network(std::string_view input) {
  unless_refused([&] { return read_network(input); });
  static const std::array versions{read_file(AMAZONS_SOURCE_DIR "/tests/eval/data/v1.net", 1),
                                   network_bytes(*embedded_networks().front())};
  for (const std::string& sound : versions) {
    const auto network = unless_refused([&] { return read_network(starting_with(input, sound)); });
    if (!network) continue;
    // Old versions and narrow layers are written anew, so only the second writing is the same.
    const std::string bytes = network_bytes(**network);
    require(unless_refused([&] { return network_bytes(*read_network(bytes)); }) == bytes,
            "a network reads back");
  }
}

void read_as_checkpoint(std::string_view input) {
  unless_refused([&] { return train::read_checkpoint(input); });
  static const std::string sound = checkpoint_bytes(*std::make_unique<train::Checkpoint>());
  const std::string bytes = starting_with(input, sound);
  require(checkpoint_bytes(*train::read_checkpoint(bytes)) == bytes, "a checkpoint reads back");
}

void read_as_games(std::string_view input) {
  require(train::read_games(input).whole_bytes <= input.size(), "the games lie inside the file");
}

void read_as_loop(std::string_view input) {
  const train::LoopState state = train::parse_loop_state(input);
  require(!train::elo_svg(state).empty(), "a loop has a plot");
  require(rounds_table(train::parse_loop_state(format_loop_state(state))) == rounds_table(state),
          "a loop reads back");
}

// The first line stands for match.json, and the others for results.jsonl.
void read_as_match(std::string_view input) {
  const std::vector<std::string_view> lines = split(input, '\n');
  match::MergedMatch merged;
  merged.settings = match::parse_settings(lines.front());
  match::Standings standings(merged.settings);
  const match::Schedule& schedule = standings.schedule();
  std::set<int> seen;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    unless_refused([&] { return match::parse_result(line, match::Plies::kSkip); });
    const match::GameResult result = match::parse_result(line);
    if (!schedule.contains(result.index) || !seen.insert(result.index).second) continue;
    standings.add(merged.games.emplace_back(result, 0).digest);
    const std::string written = match::format_result(result, schedule);
    for (const match::Plies plies : {match::Plies::kRead, match::Plies::kSkip}) {
      require(
          unless_refused([&] { return match::parse_result(written, plies).game; }) == result.game,
          "a result reads back");
    }
    require(!to_pgn(match::to_record(result, schedule)).empty(), "a result has a record");
  }
  const match::Summary summary = match::summarize(standings, 0);
  std::ostringstream out;
  out << match::to_text(summary) << match::html_report(summary, merged, "games");
  match::print_json(out, summary, merged);
  match::print_csv(out, summary, merged);
}

void read_as_openings(std::string_view input) {
  for (const Game& opening : match::read_openings(input, kMaxSide, std::nullopt)) {
    const std::string line = match::format_opening(opening);
    require(unless_refused([&] { return match::parse_opening(line); }) == opening,
            "an opening reads back");
  }
}

void read_as_engine_command(std::string_view input) {
  require(!match::parse_engine_command(input).words.empty(), "a command names a program");
}

void read_as_settings(std::string_view input) { with_settings_text({}, input); }

constexpr std::array kReaders{
    read_as_network,        read_as_games,    read_as_match,      read_as_openings,
    read_as_engine_command, read_as_settings, read_as_checkpoint, read_as_loop};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string_view input = as_text(data, size);
  const auto read = kReaders[take_choice(input, kReaders.size())];
  try {
    read(input);
  } catch (const InputError&) {
    // A refusal is a sound answer.
  }
  return 0;
}

}  // namespace amazons::fuzz
