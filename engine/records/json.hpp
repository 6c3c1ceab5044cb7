#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"
#include "engine/records/text_reader.hpp"

// Records as JSON. docs/records.md lists the keys.
namespace amazons {

inline constexpr int kRecordJsonVersion = 1;

// One object on one line, with all that the record holds.
std::string to_json_line(const Record& record);

// Whether decoded text was meant as JSON, be it damaged.
bool is_json(std::string_view text);

// The games in one JSON value or in several, as in JSON Lines. Throws InputError.
std::vector<Record> read_json_records(std::string_view text, const ReadOptions& options = {},
                                      int first_line = 1);

}  // namespace amazons
