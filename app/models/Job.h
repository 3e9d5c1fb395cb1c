#pragma once

#include <QPromise>

#include <atomic>
#include <functional>

namespace katascope {

/// Long work's line to whoever waits for it. Safe on any thread.
class Job {
public:
  /// What the waiting thread is to do.
  using Delivery = std::function<void()>;
  static constexpr int wholeProgress = 1000;

  Job() = default;
  explicit Job(QPromise<Delivery>& promise) : promise_(&promise) {
    promise.setProgressRange(0, wholeProgress);
  }

  /// Notes the share done, from 0 to 1, and says whether to go on.
  bool report(double share) {
    share_ = share;
    if (promise_) {
      promise_->setProgressValue(static_cast<int>(share * wholeProgress));
    }
    return !isCancelled();
  }
  double share() const { return share_; }
  void cancel() { *cancelled_ = true; }
  /// For an owner that wants the result of cancelled work too. Call it before the work begins.
  void alsoCancelOn(std::atomic<bool>& flag) { cancelled_ = &flag; }
  bool isCancelled() const {
    return *cancelled_ || (promise_ != nullptr && promise_->isCanceled());
  }

  /// For core, which knows no job.
  std::function<bool()> cancellation() const {
    return [this] { return isCancelled(); };
  }

  /// Hands over a part of the result. Only a job that Background runs has a thread to hand it to.
  void deliver(Delivery delivery) { promise_->addResult(std::move(delivery)); }

private:
  QPromise<Delivery>* promise_ = nullptr;
  std::atomic<double> share_ = 0;
  std::atomic<bool> ownFlag_ = false;
  std::atomic<bool>* cancelled_ = &ownFlag_;
};

} // namespace katascope
