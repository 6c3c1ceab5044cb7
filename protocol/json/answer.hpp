#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/json/query.hpp"
#include "protocol/session/session.hpp"

// Each answer is a JSON object on one line. Ids are JSON text, as in Query.
namespace amazons {

using OnJsonReport = std::function<void(const std::string&)>;

// Limits without a cap get those of the settings, or else the default time. Depth does not limit a
// proof.
Limits with_default_caps(Limits limits, const Settings& settings, bool is_proof);

// Leaves the session's game alone. Calls `on_report` only if the query asks for reports.
std::string answer_query(Session& session, const Query& query, const OnJsonReport& on_report);

std::string error_answer(const std::optional<std::string>& id, std::string_view cause);

// To a query that was cancelled before it began.
std::string dropped_answer(const std::string& id);

// To the query that cancelled `found` others.
std::string cancel_answer(const std::string& id, std::size_t found);

}  // namespace amazons
