#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace amazons {

// Runs tasks in order on a thread of its own. They must not throw.
class TaskQueue {
 public:
  TaskQueue() : worker_([this](const std::stop_token& stop) { work(stop); }) {}

  void push(std::function<void()> task);

  // Both count the task that is running.
  std::size_t size() const;
  void wait_for_size(std::size_t most);

 private:
  void work(const std::stop_token& stop);

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::function<void()>> tasks_;
  std::jthread worker_;  // last, so that it ends before the rest goes
};

}  // namespace amazons
