#include "protocol/json/query.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <tuple>
#include <utility>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "protocol/session/options.hpp"

namespace amazons {
namespace {

using JsonEvent = nlohmann::json::parse_event_t;

constexpr auto kQueryFields = std::to_array<std::string_view>(
    {"id", "cancel", "fen", "size", "moves", "nodes", "depth", "movetime", "clock", "increment",
     "lines", "root_moves", "solve", "review", "every_position", "report_every", "policy",
     "ownership", "legal"});

// The parser's message, less its code and its echo of the input, which may be very long.
std::string syntax_fault(std::string_view message) {
  message.remove_prefix(message.find("] ") + 2);
  return std::string(message.substr(0, std::min(message.find("; last read"), std::size_t{200})));
}

// Judges the shape while it parses, so that nothing is built from a hostile line.
nlohmann::json parse_flat_object(std::string_view text) {
  std::array<bool, kQueryFields.size()> seen{};
  const auto check = [&](int depth, JsonEvent event, const nlohmann::json& value) {
    if (depth == 0 && (event == JsonEvent::array_start || event == JsonEvent::value)) {
      throw InputError("a query must be a JSON object");
    }
    if ((event == JsonEvent::object_start && depth > 0) ||
        (event == JsonEvent::array_start && depth > 1)) {
      throw InputError("nested too deeply: a field holds one value or a list of strings");
    }
    if (event != JsonEvent::key) return true;
    const auto& name = value.get_ref<const std::string&>();
    const auto known = std::ranges::find(kQueryFields, name);
    if (known == kQueryFields.end()) throw InputError("unknown field " + quote(name));
    if (std::exchange(seen[known - kQueryFields.begin()], true)) {
      throw InputError(name + " is given twice");
    }
    return true;
  };
  try {
    return nlohmann::json::parse(text, check);
  } catch (const nlohmann::json::exception& error) {
    throw InputError("not JSON: " + syntax_fault(error.what()));
  }
}

bool is_query_id(const nlohmann::json& value) {
  return value.is_number() ||
         (value.is_string() && value.get_ref<const std::string&>().size() <= kMaxIdBytes);
}

// The fields of a query by type. One that is null counts as absent.
class QueryFields {
 public:
  explicit QueryFields(std::string_view text) : object_(parse_flat_object(text)) {}

  bool has(const char* name) const { return find(name) != nullptr; }

  std::optional<std::string> id(const char* name) const {
    const nlohmann::json* const value = find(name);
    if (value == nullptr) return std::nullopt;
    if (!is_query_id(*value)) {
      refuse(name, "a number, or a string of at most " + std::to_string(kMaxIdBytes) + " bytes");
    }
    return value->dump();
  }

  bool flag(const char* name) const {
    const nlohmann::json* const value = find(name);
    if (value != nullptr && !value->is_boolean()) refuse(name, "true or false");
    return value != nullptr && value->get<bool>();
  }

  template <typename Integer>
  std::optional<Integer> number(const char* name, Integer lowest, Integer highest) const {
    const nlohmann::json* const value = find(name);
    if (value == nullptr) return std::nullopt;
    if (!value->is_number()) refuse(name, "a number");
    // Many languages write a whole number as 1000.0 or 1e3.
    const auto real = value->get<double>();
    const bool is_whole_float = value->is_number_float() && real == std::floor(real);
    return parse_integer(is_whole_float ? format_fixed(real, 0) : value->dump(), name, lowest,
                         highest);
  }

  std::optional<Duration> time(const char* name, int lowest) const {
    const std::optional<int> count = number(name, lowest, kMaxMilliseconds);
    if (!count) return std::nullopt;
    return std::chrono::milliseconds(*count);
  }

  std::optional<std::string_view> text(const char* name) const {
    const nlohmann::json* const value = find(name);
    if (value == nullptr) return std::nullopt;
    if (!value->is_string()) refuse(name, "a string");
    return value->get_ref<const std::string&>();
  }

  std::vector<std::string_view> texts(const char* name) const {
    const nlohmann::json* const list = find(name);
    if (list == nullptr) return {};
    if (!list->is_array()) refuse(name, "a list of strings");
    std::vector<std::string_view> found;
    for (const nlohmann::json& value : *list) {
      if (!value.is_string()) refuse(name, "a list of strings");
      found.emplace_back(value.get_ref<const std::string&>());
    }
    return found;
  }

  // So that no field is accepted and ignored.
  void forbid_with(std::string_view given, std::span<const char* const> names) const {
    for (const char* const name : names) {
      if (has(name)) throw InputError(name + (" cannot go with " + std::string(given)));
    }
  }

  std::size_t count() const {
    return std::ranges::count_if(object_, [](const auto& value) { return !value.is_null(); });
  }

 private:
  const nlohmann::json* find(const char* name) const {
    const auto found = object_.find(name);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
  }

  [[noreturn]] static void refuse(const char* name, const std::string& wanted) {
    throw InputError(name + (" must be " + wanted));
  }

  nlohmann::json object_;
};

Position start_of_query(const QueryFields& fields) {
  const std::optional<std::string_view> fen = fields.text("fen");
  if (!fen) {
    return Position::start(fields.number("size", kMinStartSide, kMaxSide).value_or(kMaxSide));
  }
  const Position start = parse_fen(*fen);
  const std::optional<int> side = fields.number("size", 1, kMaxSide);
  if (side && start.size() != BoardSize{*side, *side}) throw InputError("size and fen disagree");
  return start;
}

Game game_of_query(const QueryFields& fields) {
  Game game(start_of_query(fields));
  for (const std::string_view text : fields.texts("moves")) {
    try {
      game.play(parse_move(text));
    } catch (const InputError& error) {
      throw InputError("move " + std::to_string(game.turns().size() + 1) + ", " + quote(text) +
                       ": " + error.what());
    }
  }
  return game;
}

Limits limits_of_query(const QueryFields& fields, const Position& position) {
  Limits limits;
  limits.nodes = fields.number<std::uint64_t>("nodes", 0, std::numeric_limits<std::int64_t>::max());
  limits.depth = fields.number("depth", 1, kMaxDepth);
  limits.max_time = fields.time("movetime", 1);
  limits.lines = fields.number("lines", 1, kMaxLines).value_or(1);
  if (fields.has("root_moves")) {
    limits.root_moves = parse_root_moves(position, fields.texts("root_moves"));
  }
  return limits;
}

std::optional<TimeControl> clock_of_query(const QueryFields& fields) {
  const std::optional<Duration> left = fields.time("clock", 0);
  const std::optional<Duration> increment = fields.time("increment", 0);
  if (increment && !left) throw InputError("increment needs clock");
  if (!left) return std::nullopt;
  return TimeControl{.main_time = *left, .increment = increment.value_or(Duration())};
}

void refuse_contradictions(const Query& query, const QueryFields& fields) {
  if (query.solve) {
    if (query.is_static()) throw InputError("solve cannot go with nodes 0");
    fields.forbid_with("solve", std::array{"depth", "lines", "root_moves", "clock"});
  }
  if (query.review) {
    if (query.is_static()) throw InputError("review cannot go with nodes 0");
    if (query.solve) throw InputError("review cannot go with solve");
    if (query.game.turns().empty()) throw InputError("review needs moves");
    fields.forbid_with("review", std::array{"lines", "root_moves", "clock"});
  }
  if (query.is_static()) fields.forbid_with("nodes 0", std::array{"root_moves"});
  if (query.every_position) fields.forbid_with("every_position", std::array{"root_moves", "clock"});
}

}  // namespace

Query parse_query(std::string_view text) {
  if (text.size() > kMaxQueryBytes) throw InputError("query too long: the limit is 1 MiB");
  const QueryFields fields(text);
  Query query;
  query.id = fields.id("id");
  query.cancel = fields.id("cancel");
  if (query.cancel) {
    if (fields.count() > (query.id ? 2 : 1)) throw InputError("cancel goes with id alone");
    return query;
  }
  query.game = game_of_query(fields);
  query.limits = limits_of_query(fields, query.game.position());
  query.clock = clock_of_query(fields);
  query.report_every = fields.time("report_every", 0);
  query.solve = fields.flag("solve");
  query.review = fields.flag("review");
  query.every_position = fields.flag("every_position");
  query.policy = fields.flag("policy");
  query.ownership = fields.flag("ownership");
  query.legal = fields.flag("legal");
  refuse_contradictions(query, fields);
  return query;
}

std::optional<std::string> salvage_id(std::string_view text) {
  std::optional<std::string> id;
  bool at_id = false;
  const auto keep_nothing = [&](int depth, JsonEvent event, const nlohmann::json& value) {
    if (depth == 1 && event == JsonEvent::key) at_id = value == "id";
    if (depth == 1 && event == JsonEvent::value && at_id && !id && is_query_id(value)) {
      id = value.dump();
    }
    return depth == 0 && event == JsonEvent::object_start;
  };
  std::ignore = nlohmann::json::parse(text.substr(0, kMaxQueryBytes), keep_nothing,
                                      /*allow_exceptions=*/false);
  return id;
}

std::vector<Move> parse_root_moves(const Position& position,
                                   std::span<const std::string_view> texts) {
  if (texts.empty()) throw InputError("root_moves is empty");
  if (std::ssize(texts) > kMaxLines) throw InputError("root_moves has over 10,000 moves");
  std::vector<Move> moves;
  for (const std::string_view text : texts) {
    try {
      const Move move = parse_move(text);
      if (!position.is_legal(move)) Game(position).play(move);  // throws the rule that it breaks
      if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
    } catch (const InputError& error) {
      throw InputError("root move " + quote(text) + ": " + error.what());
    }
  }
  return moves;
}

}  // namespace amazons
