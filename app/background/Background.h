#pragma once

#include "app/background/Job.h"
#include "core/kata/Diagnostic.h"

#include <QObject>

#include <exception>
#include <memory>
#include <vector>

namespace katascope {

/// The refusal that stands for an exception, which is always a fault of this program's own.
Failure internalFault(const std::exception& thrown);

/// Runs one piece of work at a time off the GUI thread. Starting another cancels the one before,
/// so a late result never replaces a newer one. The destructor cancels and waits.
class Background : public QObject {
  Q_OBJECT

public:
  explicit Background(QObject* parent = nullptr);
  ~Background() override;

  /// Calls `work(Job&)` on another thread, then `done(its Result)` on this one unless cancelled.
  /// If the work throws, `done` gets a refusal.
  template <typename Work, typename Done>
  void start(Work work, Done done) {
    launch([work = std::move(work), done = std::move(done)](Job& job) mutable -> Job::Delivery {
      try {
        return [result = work(job), done]() mutable { done(std::move(result)); };
      } catch (const std::exception& thrown) {
        return [result = decltype(work(job))(internalFault(thrown)), done] { done(result); };
      }
    });
  }

  bool isBusy() const { return current_ != nullptr; }
  /// Cancelled work has its thread until it notices.
  bool hasThreads() const { return !workers_.empty(); }

public slots:
  void cancel();
  /// Cancels the work, but still delivers what it returns.
  void hurry();

signals:
  void busyChanged(bool busy);
  void progressed(double share);
  void notified(QPrivateSignal);

private:
  struct Worker;

  void launch(std::function<Job::Delivery(Job&)> work);
  void collect();

  std::vector<std::unique_ptr<Worker>> workers_;
  Job* current_ = nullptr;
};

} // namespace katascope
