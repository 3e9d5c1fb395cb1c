#pragma once

#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <future>
#include <list>
#include <memory>

namespace katascope {

/// Long work's line to whoever waits for it. Safe on any thread.
class Job {
public:
  /// Notes the share done, from 0 to 1, and says whether to go on.
  bool report(double share) {
    share_ = share;
    return !cancelled_;
  }
  double share() const { return share_; }
  void cancel() { cancelled_ = true; }
  bool isCancelled() const { return cancelled_; }

private:
  std::atomic<double> share_ = 0;
  std::atomic<bool> cancelled_ = false;
};

/// Runs one piece of work at a time off the GUI thread. Starting another cancels the one before,
/// so a late result never replaces a newer one. The destructor cancels and waits.
class Background : public QObject {
  Q_OBJECT

public:
  explicit Background(QObject* parent = nullptr);
  ~Background() override;

  /// Calls `work(Job&)` on another thread, then `done(its result)` on this one unless cancelled.
  template <typename Work, typename Done>
  void start(Work work, Done done) {
    launch([work = std::move(work), done = std::move(done)](Job& job) mutable -> Delivery {
      return [result = work(job), done]() mutable { done(std::move(result)); };
    });
  }

  bool isBusy() const { return current_ != nullptr; }

public slots:
  void cancel();

signals:
  void busyChanged(bool busy);
  void progressed(double share);

private:
  using Delivery = std::function<void()>;

  struct Task {
    Job job;
    std::future<Delivery> result;
  };

  void launch(std::function<Delivery(Job&)> work);
  void poll();

  /// Cancelled tasks stay here until their threads end.
  std::list<Task> tasks_;
  Task* current_ = nullptr;
  // Polling paces progress to the screen, and leaves workers nothing of Qt's to touch.
  QTimer timer_{this};
};

} // namespace katascope
