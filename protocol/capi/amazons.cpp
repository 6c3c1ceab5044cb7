#include "protocol/capi/include/amazons/amazons.h"

#include <algorithm>
#include <array>
#include <locale>
#include <new>
#include <sstream>
#include <type_traits>
#include <utility>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/formats.hpp"
#include "engine/records/records.hpp"
#include "engine/support/text.hpp"
#include "protocol/bench/bench.hpp"
#include "protocol/capi/handle.hpp"
#include "protocol/json/answer.hpp"
#include "protocol/json/white_view.hpp"

namespace amazons {
namespace {

// These steer a dialect, and would do nothing here.
constexpr auto kDialectOptions = std::to_array<std::string_view>(
    {"protocol", "ponder", "gametime", "oneshot", "log", "puzzle-time", "puzzle-memory"});

// Must be called while an exception is being handled.
void note_failure(AmazonsEngine& engine) noexcept {
  try {
    try {
      throw;
    } catch (const std::exception& error) {
      engine.error = describe(error);
    }
  } catch (...) {
    engine.error = "unknown error";  // short enough to need no memory
  }
}

// Runs the body of a C function, and turns an exception into null or -1.
template <typename Body>
auto guarded(AmazonsEngine* engine, Body body) noexcept {
  using Result = std::invoke_result_t<Body>;
  Result result{};
  if constexpr (std::is_same_v<Result, int>) result = -1;
  if (engine == nullptr) return result;
  const bool was_in_call = std::exchange(engine->is_in_call, true);
  try {
    if (was_in_call) throw InputError("a callback may call only amazons_stop");
    result = body();
    engine->error.clear();
  } catch (...) {
    note_failure(*engine);
  }
  engine->is_in_call = was_in_call;
  return result;
}

const char* not_null(const char* text, const std::string& name) {
  if (text == nullptr) throw InputError(name + " is NULL");
  return text;
}

const char* kept_in(std::string& place, std::string text) {
  place = std::move(text);
  return place.c_str();
}

Limits limits_of_call(AmazonsEngine& engine, const AmazonsLimits* given, bool is_proof) {
  Limits limits = limits_from_c(given, engine.session.position());
  if (is_proof && (limits.depth || limits.lines > 1 || !limits.root_moves.empty())) {
    throw InputError("a proof takes no limits but nodes and movetime");
  }
  limits.stop_token = engine.stopper.start_call();
  return with_default_caps(std::move(limits), engine.session.settings(), is_proof);
}

}  // namespace
}  // namespace amazons

const char* amazons_version() { return AMAZONS_VERSION; }

AmazonsEngine* amazons_new() {
  try {
    return new AmazonsEngine;
  } catch (...) {
    return nullptr;
  }
}

void amazons_free(AmazonsEngine* engine) { delete engine; }

const char* amazons_error(const AmazonsEngine* engine) {
  return engine == nullptr ? "the engine is NULL" : engine->error.c_str();
}

int amazons_set_option(AmazonsEngine* engine, const char* name, const char* value) {
  using namespace amazons;
  return guarded(engine, [&] {
    const std::string_view option = find_option(not_null(name, "the name")).name;
    if (std::ranges::find(kDialectOptions, option) != kDialectOptions.end()) {
      throw InputError(std::string(option) + " has no meaning in the library");
    }
    engine->session.set_option(option, not_null(value, "the value"));
    return 0;
  });
}

int amazons_new_game(AmazonsEngine* engine, int size) {
  using namespace amazons;
  return guarded(engine, [&] {
    engine->session.new_game(Position::start(size));
    return 0;
  });
}

int amazons_set_fen(AmazonsEngine* engine, const char* fen) {
  using namespace amazons;
  return guarded(engine, [&] {
    engine->session.new_game(parse_fen(not_null(fen, "the FEN")));
    return 0;
  });
}

const char* amazons_fen(AmazonsEngine* engine) {
  using namespace amazons;
  return guarded(engine, [&] { return kept_in(engine->fen, to_fen(engine->session.position())); });
}

int amazons_legal_moves(AmazonsEngine* engine, const char* const** moves) {
  using namespace amazons;
  return guarded(engine, [&] {
    const Position& position = engine->session.position();
    if (moves == nullptr) return count_moves(position);
    engine->move_texts.clear();
    engine->moves.clear();
    for_each_move(position, [&](Move move) { engine->move_texts.push_back(to_string(move)); });
    for (const std::string& text : engine->move_texts) engine->moves.push_back(text.c_str());
    *moves = engine->moves.data();
    return static_cast<int>(engine->moves.size());
  });
}

int amazons_play(AmazonsEngine* engine, const char* move) {
  using namespace amazons;
  return guarded(engine, [&] {
    Session& session = engine->session;
    session.play(session.position().side_to_move(), parse_move(not_null(move, "the move")));
    return 0;
  });
}

int amazons_undo(AmazonsEngine* engine) {
  using namespace amazons;
  return guarded(engine, [&] {
    if (!engine->session.undo()) throw InputError("there is no move to take back");
    return 0;
  });
}

const AmazonsReport* amazons_search(AmazonsEngine* engine, const AmazonsLimits* limits,
                                    AmazonsOnReport on_report, void* context) {
  using namespace amazons;
  return guarded(engine, [&] {
    const Position& position = engine->session.position();
    const Limits wanted = limits_of_call(*engine, limits, /*is_proof=*/false);
    OnProgress on_progress;
    if (on_report != nullptr) {
      on_progress = [&](const Report& so_far) {
        if (on_report(ReportForC().assign(position, so_far), context) != 0) engine->stopper.stop();
      };
    }
    return engine->report.assign(position, engine->session.think(position, wanted, on_progress));
  });
}

const AmazonsProof* amazons_solve(AmazonsEngine* engine, const AmazonsLimits* limits) {
  using namespace amazons;
  return guarded(engine, [&] {
    const Position& position = engine->session.position();
    const Margin margin =
        engine->session.solve_margin(position, limits_of_call(*engine, limits, /*is_proof=*/true));
    const WhiteProof proof = white_view(position, margin);
    engine->proof = {0, proof.lower, proof.upper, nullptr};
    if (proof.winner) engine->proof.winner = proof.winner == Color::kWhite ? 1 : -1;
    if (margin.move.exists()) {
      engine->proof.move = kept_in(engine->proof_move, to_string(margin.move));
    }
    return &engine->proof;
  });
}

void amazons_stop(AmazonsEngine* engine) {
  if (engine != nullptr) engine->stopper.stop();
}

const char* amazons_query(AmazonsEngine* engine, const char* query, AmazonsOnJson on_report,
                          void* context) {
  using namespace amazons;
  return guarded(engine, [&] {
    Query asked = parse_query(not_null(query, "the query"));
    if (asked.cancel) throw InputError("in the library, amazons_stop cancels a query");
    asked.limits.stop_token = engine->stopper.start_call();
    OnJsonReport forward;
    if (on_report != nullptr) {
      asked.report_every = asked.report_every.value_or(Duration::zero());
      forward = [&](const std::string& report) {
        if (on_report(report.c_str(), context) != 0) engine->stopper.stop();
      };
    }
    return kept_in(engine->answer, answer_query(engine->session, asked, forward));
  });
}

const char* amazons_convert(AmazonsEngine* engine, const char* bytes, size_t size,
                            const char* format) {
  using namespace amazons;
  return guarded(engine, [&] {
    const RecordFormat wanted = parse_record_format(not_null(format, "the format"));
    const std::vector<Record> records = read_records({not_null(bytes, "the file"), size});
    return kept_in(engine->records, write_records(records, wanted));
  });
}

const char* amazons_bench(AmazonsEngine* engine) {
  using namespace amazons;
  return guarded(engine, [&] {
    Session session(engine->session.settings());  // its own, as the bench sets up games
    std::ostringstream text;
    text.imbue(std::locale::classic());
    run_bench(session, text);
    return kept_in(engine->bench, text.str());
  });
}
