#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <span>
#include <stop_token>
#include <thread>
#include <vector>

namespace amazons::train {

// Works out the results numbered from `first` up to `end` on several threads, and hands them to
// `take` in order, on the calling thread, so that what comes of them is the same on any number.
//
// Each thread calls `make_worker()` once, and what that returns with a number for each result.
// `take` gets a span of all results that are ready, and returns whether to go on. An exception from
// any of the three ends the work and is thrown on.
template <typename MakeWorker, typename Take>
void run_in_order(std::uint64_t first, std::uint64_t end, int threads, MakeWorker make_worker,
                  Take take) {
  using Result = decltype(make_worker()(first));
  if (first >= end) return;
  std::condition_variable changed;
  std::mutex mutex;  // for the next three
  std::uint64_t next = first;
  std::map<std::uint64_t, Result> finished;
  std::exception_ptr failure;

  const auto work = [&](const std::stop_token& stop) {
    try {
      auto worker = make_worker();
      std::unique_lock lock(mutex);
      while (next < end) {
        const std::uint64_t number = next++;
        lock.unlock();
        Result result = worker(number);
        lock.lock();
        finished.emplace(number, std::move(result));
        changed.notify_one();
        if (stop.stop_requested()) next = end;  // for the others too, who are joined one by one
      }
    } catch (...) {
      const std::lock_guard lock(mutex);
      failure = std::current_exception();
      changed.notify_one();
    }
  };
  std::vector<std::jthread> workers(std::min<std::uint64_t>(threads, end - first));
  for (std::jthread& worker : workers) worker = std::jthread(work);

  for (std::uint64_t wanted = first; wanted < end;) {
    std::vector<Result> ready;
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return failure || finished.contains(wanted); });
    if (failure) std::rethrow_exception(failure);
    for (; finished.contains(wanted); ++wanted)
      ready.push_back(std::move(finished.extract(wanted).mapped()));
    lock.unlock();
    if (!take(std::span<const Result>(ready))) return;
  }
}

}  // namespace amazons::train
