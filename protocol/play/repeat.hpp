#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace amazons {

// A thread that calls `action` after each `period`, until it is destroyed.
inline std::jthread repeat_every(std::chrono::milliseconds period, std::function<void()> action) {
  return std::jthread([period, run = std::move(action)](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleep;
    while (!sleep.wait_for(lock, stop, period, [&] { return stop.stop_requested(); })) run();
  });
}

}  // namespace amazons
