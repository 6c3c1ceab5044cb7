#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <utility>

namespace amazons {

// At most one task on a thread of its own, while the owner goes on reading commands.
class Background {
 public:
  // It must not throw, and must return soon after `stop` is set.
  using Task = std::function<void(const std::atomic<bool>& stop)>;

  Background() = default;
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { stop(); }

  // Stops the task before it, if there is one.
  void start(Task task) {
    stop();
    stop_ = false;
    thread_ = std::thread([this, run = std::move(task)] { run(stop_); });
  }

  // True from start() until stop() or wait(), even if the task has returned.
  bool is_started() const { return thread_.joinable(); }

  void wait() {
    if (thread_.joinable()) thread_.join();
  }

  void stop() {
    stop_ = true;
    wait();
  }

 private:
  std::atomic<bool> stop_ = false;
  std::thread thread_;
};

}  // namespace amazons
