#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/records/record.hpp"
#include "tools/match/model/result.hpp"
#include "tools/match/model/schedule.hpp"

// A game as a line of results.jsonl, and as a record for SGF and PGN.
namespace amazons::match {

// The plies are four fifths of a line, and no statistic needs them.
enum class Plies : std::uint8_t { kRead, kSkip };

// With its line feed.
std::string format_result(const GameResult& result, const Schedule& schedule);

// Ignores fields that it does not know. Throws InputError.
GameResult parse_result(std::string_view line, Plies plies = Plies::kRead);

Record to_record(const GameResult& result, const Schedule& schedule);

}  // namespace amazons::match
