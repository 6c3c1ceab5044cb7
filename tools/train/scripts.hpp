#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/records/records.hpp"

namespace amazons::train {

// How a training game begins. Its moves are searched like any others, but played whatever the
// search prefers.
struct Script {
  Position start;
  std::vector<Move> moves{};
};

// Starts where the record ends, or after `plies` of its moves. Throws InputError if the sides are
// separated by then.
Script opening_script(const Record& record, std::optional<std::size_t> plies);

// Follows the record until the sides are separated. Throws InputError if a side moves twice running
// before that.
Script labelling_script(const Record& record);

// One from each game in files of records. What a reader leaves out is told on stderr. Throws
// InputError, naming the file and the game.
std::vector<Script> load_scripts(std::span<const std::string> paths, const ReadOptions& options,
                                 const std::function<Script(const Record&)>& make_script);

std::uint64_t scripts_checksum(std::span<const Script> scripts);

}  // namespace amazons::train
