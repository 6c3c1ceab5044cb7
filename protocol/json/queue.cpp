#include "protocol/json/queue.hpp"

#include <utility>

namespace amazons {

void QueryQueue::push(Query query) {
  std::unique_lock lock(mutex_);
  if (closed_) return;
  waiting_.push_back(std::move(query));
  const bool is_full = waiting_.size() == kMaxWaitingQueries;
  lock.unlock();
  has_work_.notify_one();
  if (!is_full) return;
  lock.lock();
  has_room_.wait(lock, [this] { return waiting_.size() <= kMaxWaitingQueries / 2; });
}

std::optional<Query> QueryQueue::take(std::size_t worker) {
  std::unique_lock lock(mutex_);
  Desk& desk = desks_[worker];
  desk.id.reset();
  has_work_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
  if (waiting_.empty()) return std::nullopt;
  Query query = std::move(waiting_.front());
  waiting_.pop_front();
  desk.id = query.id;
  desk.stop = {};
  query.limits.stop_token = desk.stop.get_token();
  if (waiting_.size() == kMaxWaitingQueries / 2) has_room_.notify_one();
  return query;
}

QueryQueue::Cancelled QueryQueue::cancel(const std::string& id) {
  const std::lock_guard lock(mutex_);
  Cancelled cancelled;
  cancelled.waiting = std::erase_if(waiting_, [&](const Query& query) { return query.id == id; });
  for (Desk& desk : desks_) {
    if (desk.id == id && desk.stop.request_stop()) ++cancelled.running;
  }
  return cancelled;
}

void QueryQueue::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  has_work_.notify_all();
}

void QueryQueue::abandon() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  waiting_.clear();
  for (Desk& desk : desks_) desk.stop.request_stop();
  has_work_.notify_all();
  has_room_.notify_one();
}

}  // namespace amazons
