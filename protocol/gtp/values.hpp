#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/session/session.hpp"

// Values that several GTP commands read or write. The parsers throw an InputError with the name.
namespace amazons {

int parse_gtp_count(std::string_view text, std::string_view name);

// GTP has whole seconds, but KataGo's GUIs send fractions too.
Duration parse_gtp_seconds(std::string_view text, std::string_view name);

// Canadian overtime as time_settings gives it. Nothing stands for no limit.
std::optional<GameClock> gtp_clock(Duration main_time, Duration period, int moves);

Score as_white_sees(const Position& position, Score for_mover);

// For the side to move; 0 or 1 if the winner is proved.
double win_chance(const Line& line, const Position& position);

// The reply to amazons-last-search.
std::string describe_search(const Report& report, const Position& position, PlayerKind player);

}  // namespace amazons
