#include "app/models/Background.h"

namespace katascope {

using namespace std::chrono_literals;

Background::Background(QObject* parent) : QObject(parent) {
  timer_.setInterval(15ms);
  connect(&timer_, &QTimer::timeout, this, &Background::poll);
}

Background::~Background() {
  if (current_) {
    current_->job.cancel();
  }
}

void Background::cancel() {
  if (current_) {
    std::exchange(current_, nullptr)->job.cancel();
    emit busyChanged(false);
  }
}

void Background::launch(std::function<Delivery(Job&)> work) {
  Task* const superseded = std::exchange(current_, &tasks_.emplace_back());
  current_->result = std::async(std::launch::async, std::move(work), std::ref(current_->job));
  timer_.start();
  if (superseded) {
    superseded->job.cancel();
  } else {
    emit busyChanged(true);
  }
}

void Background::poll() {
  const auto hasEnded = [](const Task& task) {
    return task.result.wait_for(0s) == std::future_status::ready;
  };
  Delivery deliver;
  Task* taken = nullptr;
  if (current_ && hasEnded(*current_)) {
    taken = std::exchange(current_, nullptr);
    deliver = taken->result.get();
  }
  tasks_.remove_if(
      [&](const Task& task) { return &task == taken || (&task != current_ && hasEnded(task)); });
  if (tasks_.empty()) {
    timer_.stop();
  }
  if (deliver) {
    emit busyChanged(false);
    deliver();
  } else if (current_) {
    emit progressed(current_->job.share());
  }
}

} // namespace katascope
