#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/json/answer.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace amazons::fuzz {
namespace {

void require_json_line(const std::string& answer) {
  require(answer.find('\n') == std::string::npos && nlohmann::json::accept(answer),
          "an answer is one line of JSON");
}

void answer_briefly(Query query) {
  // Kept between inputs, as building one would take most of the time.
  static Session session(with_settings_text({}, "hash = 1"));
  query.limits.nodes = std::min<std::uint64_t>(query.limits.nodes.value_or(50), 50);
  require_json_line(answer_query(session, query, require_json_line));
}

void take_query(std::string_view line) {
  const std::optional<std::string> id = salvage_id(line);
  std::optional<Query> query;
  try {
    query = parse_query(line);
  } catch (const InputError& error) {
    return require_json_line(error_answer(id, error.what()));
  }
  require(query->id == id, "a refusal would have carried the query's id");
  if (!query->cancel) answer_briefly(*query);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  take_query(as_text(data, size));
  return 0;
}

}  // namespace amazons::fuzz
