#pragma once

#include <string>
#include <string_view>

#include "engine/records/record.hpp"

// The record of the Chinese Computer Games Championship. It has no set-up and no colours, only a
// first and a second player.
namespace amazons {

// As UTF-8 with CRLF line ends; the championship wants it in GBK. The colours must alternate.
std::string to_ccgc(const Record& record);

// As the championship wants it: AM-first vs second-result-time and place-event.txt.
std::string ccgc_file_name(const Record& record);

// Takes a header such as #[AM][first][second][result][time and place][event]; off the front of a
// line, if one is there. The first player becomes White. Throws InputError if it names another
// game.
std::optional<Record> take_ccgc_header(std::string_view& line);

}  // namespace amazons
