#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzles/crag.hpp"
#include "tests/puzzles/boards.hpp"

// The rules done the slow, plain way, sharing no logic with the solvers.
namespace amazons::testing {

bool is_legal_chain(const CheckersBoard& board, std::span<const puzzles::Cell> landings);
int brute_force_captures(const CheckersBoard& board);

int brute_force_safe_squares(const RooksBoard& board);

std::vector<std::string> crag_categories();
int crag_score(puzzles::Roll roll, std::string_view category);
int brute_force_crag(std::span<const puzzles::Roll> rolls,
                     const std::vector<std::string>& categories = crag_categories());

}  // namespace amazons::testing
