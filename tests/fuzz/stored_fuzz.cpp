#include <algorithm>
#include <array>

#include "engine/support/bytes.hpp"
#include "engine/support/text.hpp"
#include "eval/net/network_file.hpp"
#include "protocol/session/options.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tools/match/store/formats.hpp"
#include "tools/match/report/html.hpp"
#include "tools/match/model/openings.hpp"
#include "tools/train/checkpoint.hpp"
#include "tools/train/games_file.hpp"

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
  static const std::string sound = network_bytes(*embedded_networks().front());
  const std::string bytes = starting_with(input, sound);
  require(network_bytes(*read_network(bytes)) == bytes, "a network reads back");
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

// The first line stands for match.json, and the others for results.jsonl.
void read_as_match(std::string_view input) {
  const std::vector<std::string_view> lines = split(input, '\n');
  const match::Settings settings = match::parse_settings(lines.front());
  const match::Schedule schedule(settings);
  std::vector<match::GameDigest> digests;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const match::GameResult result = match::parse_result(line);
    const bool is_new = std::ranges::count(digests, result.index, &match::GameDigest::index) == 0;
    if (is_new && schedule.contains(result.index)) digests.emplace_back(result, settings.seed);
  }
  require(!match::html_report(settings, digests).empty(), "a match has a report");
}

void read_as_openings(std::string_view input) {
  for (const Game& opening : match::parse_openings(input, kMaxSide)) {
    const std::string line = match::format_opening(opening);
    require(unless_refused([&] { return match::parse_opening(line, kMaxSide); }) == opening,
            "an opening reads back");
  }
}

void read_as_engine_command(std::string_view input) {
  require(!match::parse_engine_command(input).words.empty(), "a command names a program");
}

void read_as_settings(std::string_view input) { with_settings_text({}, input); }

constexpr std::array kReaders{read_as_network,   read_as_games,          read_as_match,
                              read_as_openings,  read_as_engine_command, read_as_settings,
                              read_as_checkpoint};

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
