#pragma once

#include "protocol/analyze/review.hpp"

namespace amazons {

// The record with the review in its notes. A marked move also gets a comment, and the better move
// as a variation, since other programs show only those. What the record said stays, but for the
// figures of earlier searches.
Record annotated(const GameReview& review);

}  // namespace amazons
