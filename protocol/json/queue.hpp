#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "protocol/json/query.hpp"

namespace amazons {

inline constexpr std::size_t kMaxWaitingQueries = 1024;

// Carries queries from the one thread that reads to the workers, which are numbered from 0.
class QueryQueue {
 public:
  struct Cancelled {
    std::size_t waiting = 0;  // these are gone, and no worker will answer them
    std::size_t running = 0;
  };

  explicit QueryQueue(std::size_t workers) : desks_(workers) {}

  // Once the queue is full, this waits until it is half empty: waking the reader for each free
  // place would cost more than a static query does.
  void push(Query query);

  // Waits for the worker's next query, and gives its limits the token that cancels it. There is
  // none once the queue is closed and empty.
  std::optional<Query> take(std::size_t worker);

  // Every query with this id.
  Cancelled cancel(const std::string& id);

  // No more queries will come.
  void close();

  // Closes the queue, stops what runs, and drops what waits or still comes.
  void abandon();

 private:
  struct Desk {
    std::optional<std::string> id;  // of the query that is running
    std::stop_source stop;
  };

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::condition_variable has_room_;
  std::deque<Query> waiting_;
  std::vector<Desk> desks_;
  bool closed_ = false;
};

}  // namespace amazons
