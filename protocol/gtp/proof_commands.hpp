#pragma once

#include "protocol/gtp/gtp.hpp"

// The GTP commands that answer only what the endgame solver has proved.
namespace amazons {

Reply final_score(Session& session, Arguments words);
Reply solve_position(Session& session, Arguments words);  // [MS]
Reply fill_territory(Session& session, Arguments words);  // COLOR [MS]

// The optional time that the word at `index` gives.
Duration time_argument(Arguments words, std::size_t index, Duration otherwise);

}  // namespace amazons
