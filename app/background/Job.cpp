#include "app/background/Job.h"

namespace katascope {

bool Job::report(double share) {
  if (share >= share_ + 0.01) {
    share_ = share;
    notify_();
  }
  return !isCancelled();
}

void Job::deliver(Delivery delivery) {
  const std::scoped_lock lock(mutex_);
  deliveries_.push_back(std::move(delivery));
  notify_();
}

Job::Delivery Job::takeDelivery() {
  const std::scoped_lock lock(mutex_);
  if (deliveries_.empty()) {
    return {};
  }
  Delivery oldest = std::move(deliveries_.front());
  deliveries_.pop_front();
  return oldest;
}

} // namespace katascope
