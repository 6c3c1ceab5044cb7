#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace amazons {

// Threads that sleep between searches. Only the thread that owns the pool may call it.
class ThreadPool {
 public:
  // Gets its thread's number, from 0, and must not throw.
  using Task = std::function<void(std::size_t)>;

  // Throws std::system_error if the system cannot start so many.
  explicit ThreadPool(std::size_t threads);
  ~ThreadPool() { close(); }
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  // Has every thread run the task once. The task before it must have been waited for.
  void start(Task task);
  void wait();

 private:
  void close();
  void serve(std::size_t number);

  std::mutex mutex_;
  std::condition_variable changed_;
  Task task_;
  std::uint64_t tasks_started_ = 0;
  std::size_t busy_ = 0;
  bool is_closed_ = false;
  std::vector<std::jthread> threads_;  // last, so that they end before what they use goes
};

}  // namespace amazons
