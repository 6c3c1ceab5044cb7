#include "search/thread_pool.hpp"

#include <cassert>
#include <utility>

namespace amazons {

ThreadPool::ThreadPool(std::size_t threads) {
  try {
    for (std::size_t number = 0; number < threads; ++number) {
      threads_.emplace_back([this, number] { serve(number); });
    }
  } catch (...) {
    close();
    throw;
  }
}

void ThreadPool::start(Task task) {
  const std::lock_guard lock(mutex_);
  assert(busy_ == 0);
  task_ = std::move(task);
  ++tasks_started_;
  busy_ = threads_.size();
  changed_.notify_all();
}

void ThreadPool::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return busy_ == 0; });
}

void ThreadPool::close() {
  const std::lock_guard lock(mutex_);
  is_closed_ = true;
  changed_.notify_all();
}

void ThreadPool::serve(std::size_t number) {
  std::unique_lock lock(mutex_);
  for (std::uint64_t tasks_done = 0;; ++tasks_done) {
    changed_.wait(lock, [&] { return tasks_done < tasks_started_ || is_closed_; });
    if (is_closed_) return;
    lock.unlock();
    task_(number);
    lock.lock();
    if (--busy_ == 0) changed_.notify_all();
  }
}

}  // namespace amazons
