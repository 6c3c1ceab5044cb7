#pragma once

#include <span>
#include <string>

#include "protocol/analyze/review.hpp"

namespace amazons {

// One HTML page that loads nothing else, for one or more games. A record's text never enters its
// script, which reads what it draws from the table's rows.
std::string review_page(std::span<const GameReview> reviews);

}  // namespace amazons
