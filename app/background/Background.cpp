#include "app/background/Background.h"

#include <future>

namespace katascope {

struct Background::Worker {
  explicit Worker(std::function<void()> notify) : job(std::move(notify)) {}

  Job job;
  std::atomic<bool> hasEnded = false;
  /// Its destructor waits for the thread.
  std::future<void> thread;
};

Failure internalFault(const std::exception& thrown) {
  return refuse("This failed through a fault in Katascope: " + quote(thrown.what()) + ".");
}

Background::Background(QObject* parent) : QObject(parent) {
  connect(this, &Background::notified, this, &Background::collect, Qt::QueuedConnection);
}

Background::~Background() {
  hurry();
  workers_.clear();
}

void Background::hurry() {
  if (current_) {
    current_->cancel();
  }
}

void Background::cancel() {
  if (current_) {
    std::exchange(current_, nullptr)->cancel();
    emit busyChanged(false);
  }
}

void Background::launch(std::function<Job::Delivery(Job&)> work) {
  const auto notify = [this] { emit notified(QPrivateSignal()); };
  Worker& worker = *workers_.emplace_back(std::make_unique<Worker>(notify));
  worker.thread = std::async(std::launch::async, [this, &worker, notify, work = std::move(work)] {
    worker.job.deliver([this, done = work(worker.job)] {
      current_ = nullptr;
      emit busyChanged(false);
      done();
    });
    worker.hasEnded = true;
    notify();
  });
  if (Job* superseded = std::exchange(current_, &worker.job)) {
    superseded->cancel();
  } else {
    emit busyChanged(true);
  }
}

// One delivery at most, and last of all, since it may destroy this.
void Background::collect() {
  std::erase_if(workers_, [this](const auto& worker) {
    return worker->hasEnded && &worker->job != current_;
  });
  if (!current_) {
    return;
  }
  if (const Job::Delivery delivery = current_->takeDelivery()) {
    delivery();
  } else if (current_->share() > 0) {
    emit progressed(current_->share());
  }
}

} // namespace katascope
