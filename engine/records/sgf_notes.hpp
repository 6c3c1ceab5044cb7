#pragma once

#include <string>
#include <string_view>

#include "engine/records/record.hpp"
#include "engine/records/sgf_syntax.hpp"

// The SGF properties that say something about a game or a move, and change no position.
namespace amazons {

std::string sgf_comment(std::string_view comment);
std::string sgf_note(const MoveNote& note, Color mover);

// These return whether the property is one that they keep.
bool read_sgf_game_info(const SgfProperty& property, Record& record);
bool read_sgf_note(const SgfProperty& property, Color mover, MoveNote& note);

// A move, a set-up, or the side to move.
bool changes_position(const SgfProperty& property);

}  // namespace amazons
