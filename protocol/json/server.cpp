#include "protocol/json/server.hpp"

#include <deque>
#include <thread>
#include <utility>
#include <vector>

#include "engine/support/text.hpp"
#include "protocol/json/answer.hpp"
#include "protocol/json/queue.hpp"

namespace amazons {
namespace {

class QueryServer {
 public:
  QueryServer(Channel& channel, std::size_t workers) : channel_(channel), queue_(workers) {}

  void serve(const std::vector<Session*>& sessions) {
    std::vector<std::jthread> workers;
    try {
      for (Session* const session : sessions) {
        workers.emplace_back([this, session, worker = workers.size()] { work(*session, worker); });
      }
      while (const std::optional<std::string> line = channel_.read_line()) accept(*line);
    } catch (...) {
      queue_.abandon();
      throw;
    }
    queue_.close();
  }

 private:
  void accept(std::string_view line) {
    if (line.size() <= kMaxQueryBytes && trim(line).empty()) return;
    try {
      Query query = parse_query(line);
      if (!query.id) throw InputError("a query needs an id");
      if (query.cancel) return cancel(*query.id, *query.cancel);
      queue_.push(std::move(query));
    } catch (const std::exception& error) {
      send(error_answer(salvage_id(line), describe(error)));
    }
  }

  void cancel(const std::string& id, const std::string& target) {
    const QueryQueue::Cancelled cancelled = queue_.cancel(target);
    for (std::size_t i = 0; i < cancelled.waiting; ++i) send(dropped_answer(target));
    send(cancel_answer(id, cancelled.waiting + cancelled.running));
  }

  void work(Session& session, std::size_t worker) {
    const OnJsonReport report = [this](const std::string& text) { send(text); };
    while (const std::optional<Query> query = queue_.take(worker)) {
      try {
        send(answer_query(session, *query, report));
      } catch (const std::exception& error) {
        send(error_answer(query->id, describe(error)));
      }
    }
  }

  void send(const std::string& answer) {
    channel_.write_line(answer);
    if (channel_.is_closed()) queue_.abandon();
  }

  Channel& channel_;
  QueryQueue queue_;
};

}  // namespace

void serve_json(Session& session, Channel& channel) {
  if (session.settings().ponder || session.settings().game_milliseconds > 0) {
    throw InputError("the JSON protocol plays no game, so it takes neither ponder nor gametime");
  }
  // Each worker searches alone with tables of its own, so that no answer depends on another query.
  const auto workers = static_cast<std::size_t>(session.settings().threads);
  if (workers > 1) session.set_option("threads", "1");
  Settings settings = session.settings();
  settings.log_path.clear();
  std::deque<Session> others;
  std::vector<Session*> sessions{&session};
  while (sessions.size() < workers) sessions.push_back(&others.emplace_back(settings));
  for (Session* const each : sessions) each->prepare();
  QueryServer(channel, workers).serve(sessions);
}

}  // namespace amazons
