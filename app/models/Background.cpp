#include "app/models/Background.h"

#include <QtConcurrentRun>

namespace katascope {
namespace {

// The global pool has a thread a core, and work that only waits for a process would hold one up.
QThreadPool* backgroundPool() {
  static QThreadPool pool;
  pool.setMaxThreadCount(64);
  return &pool;
}

} // namespace

Failure internalFault(const std::exception& thrown) {
  return refuse("This failed through a fault in Katascope: " + quote(thrown.what()) + ".");
}

Background::~Background() {
  for (QFutureWatcherBase* watcher : findChildren<QFutureWatcherBase*>()) {
    watcher->cancel();
    watcher->waitForFinished();
  }
}

void Background::cancel() {
  if (current_) {
    std::exchange(current_, nullptr)->cancel();
    emit busyChanged(false);
  }
}

void Background::launch(std::function<Job::Delivery(Job&)> work) {
  auto* watcher = new Watcher(this);
  Watcher* const superseded = std::exchange(current_, watcher);
  connect(watcher, &Watcher::finished, watcher, &QObject::deleteLater);
  connect(watcher, &Watcher::progressValueChanged, this, [this, watcher](int value) {
    if (watcher == current_) {
      emit progressed(static_cast<double>(value) / Job::wholeProgress);
    }
  });
  connect(watcher, &Watcher::resultReadyAt, this, [this, watcher](int index) {
    if (watcher == current_) {
      watcher->resultAt(index)();
    }
  });
  const auto run = [this, work = std::move(work)](QPromise<Job::Delivery>& promise) {
    Job job(promise);
    // Shared, since the future copies what it holds, and a result can be hundreds of megabytes.
    job.deliver([this, done = std::make_shared<Job::Delivery>(work(job))] {
      current_ = nullptr;
      emit busyChanged(false);
      (*done)();
    });
  };
  watcher->setFuture(QtConcurrent::run(backgroundPool(), run));
  if (superseded) {
    superseded->cancel();
  } else {
    emit busyChanged(true);
  }
}

} // namespace katascope
