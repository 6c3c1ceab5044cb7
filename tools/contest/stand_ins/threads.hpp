#pragma once

#include <atomic>
#include <memory>
#include <thread>
#include <type_traits>
#include <utility>

// Stand-ins for <stop_token> and std::jthread.
namespace amazons::std {

class stop_token {
 public:
  stop_token() = default;
  explicit stop_token(shared_ptr<atomic<bool>> flag) : flag_(move(flag)) {}

  bool stop_possible() const { return flag_ != nullptr; }
  bool stop_requested() const { return flag_ && *flag_; }

 private:
  shared_ptr<atomic<bool>> flag_;
};

class stop_source {
 public:
  stop_token get_token() const { return stop_token(flag_); }
  bool stop_requested() const { return get_token().stop_requested(); }
  bool request_stop() { return flag_ && !flag_->exchange(true); }

 private:
  shared_ptr<atomic<bool>> flag_ = make_shared<atomic<bool>>(false);
};

class jthread {
 public:
  jthread() = default;
  jthread(jthread&&) = default;

  template <typename Function, typename... Arguments>
  explicit jthread(Function function, Arguments... arguments) {
    if constexpr (is_invocable_v<Function, stop_token, Arguments...>) {
      thread_ = thread(move(function), source_.get_token(), move(arguments)...);
    } else {
      thread_ = thread(move(function), move(arguments)...);
    }
  }

  jthread& operator=(jthread other) {
    swap(source_, other.source_);
    swap(thread_, other.thread_);
    return *this;
  }

  ~jthread() {
    request_stop();
    if (joinable()) join();
  }

  bool joinable() const { return thread_.joinable(); }
  void join() { thread_.join(); }
  bool request_stop() { return source_.request_stop(); }
  stop_token get_stop_token() const { return source_.get_token(); }

 private:
  stop_source source_;
  thread thread_;
};

}  // namespace amazons::std
