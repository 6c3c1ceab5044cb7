#pragma once

#include "engine/score.hpp"

namespace amazons {

struct Evaluation {
  Score score;
  Score spread;  // how far a search can be expected to move the score; above zero
};

}  // namespace amazons
