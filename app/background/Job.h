#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <mutex>

namespace katascope {

/// Long work's line to whoever waits for it. Safe on any thread.
class Job {
public:
  /// What the waiting thread is to do.
  using Delivery = std::function<void()>;

  /// `notify` is called on the work's thread, after each delivery and each hundredth of the work.
  explicit Job(std::function<void()> notify = [] {}) : notify_(std::move(notify)) {}

  /// Notes the share done, from 0 to 1, and says whether to go on.
  bool report(double share);
  double share() const { return share_; }

  void cancel() { cancelled_ = true; }
  bool isCancelled() const { return cancelled_; }
  /// For core, which knows no job.
  std::function<bool()> cancellation() const {
    return [this] { return isCancelled(); };
  }

  /// Hands over a part of the result.
  void deliver(Delivery delivery);
  /// The oldest that waits, or an empty one.
  Delivery takeDelivery();

private:
  std::function<void()> notify_;
  std::atomic<double> share_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::mutex mutex_;
  std::deque<Delivery> deliveries_;
};

} // namespace katascope
