#include <nlohmann/json.hpp>

#include "engine/support/text.hpp"
#include "protocol/contest/botzone.hpp"

namespace amazons {
namespace {

// The site stores at most 200 KB for a bot, and parsed JSON takes many times its size.
constexpr std::size_t kMaxJsonBytes = std::size_t{1} << 20;

BotzoneMove read_json_move(const nlohmann::json& object) {
  BotzoneMove move{};
  for (std::size_t i = 0; i < move.size(); ++i) {
    const std::string key = kBotzoneKeys[i];
    const auto value = object.find(key);
    if (value == object.end() || !value->is_number_integer()) {
      throw InputError("a move needs a whole number for " + key);
    }
    move[i] = parse_integer(value->dump(), key, -1, 7);
  }
  return move;
}

std::optional<BotzoneRequest> read_json_request(std::string_view line) {
  if (trim(line).empty()) return std::nullopt;
  if (line.size() > kMaxJsonBytes) throw InputError("request too long: the limit is 1 MiB");
  nlohmann::json input = nlohmann::json::parse(line, nullptr, false);
  if (!input.is_object()) throw InputError(quote(line) + " is not a JSON object");
  if (!input.contains("requests")) return BotzoneRequest{{read_json_move(input)}, false};

  const nlohmann::json& responses = input["responses"];
  const nlohmann::json& requests = input["requests"];
  if (!requests.is_array() || !(responses.is_array() || responses.is_null()) ||
      requests.size() != responses.size() + 1) {
    throw InputError("requests must be a list that is one longer than responses");
  }
  BotzoneRequest request{{read_json_move(requests[0])}, true};
  for (std::size_t i = 0; i < responses.size(); ++i) {
    request.moves.push_back(read_json_move(responses[i]));
    request.moves.push_back(read_json_move(requests[i + 1]));
  }
  return request;
}

std::string write_json_reply(const BotzoneMove& move, const std::string& problem) {
  nlohmann::json reply;
  for (std::size_t i = 0; i < move.size(); ++i) reply["response"][kBotzoneKeys[i]] = move[i];
  if (!problem.empty()) reply["debug"] = problem;
  return reply.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

void serve_botzone_json(Session& session, Channel& channel) {
  serve_botzone_form({read_json_request, write_json_reply}, session, channel);
}

}  // namespace amazons
