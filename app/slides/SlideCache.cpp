#include "app/slides/SlideCache.h"

namespace katascope {
SlideCache::SlideCache(std::vector<SlideSpec> specs) : specs_(std::move(specs)) {}

std::shared_ptr<const ReadySlide> SlideCache::find(int index) const {
  const auto found = ready_.find(index);
  return found == ready_.end() ? nullptr : found->second;
}

void SlideCache::replace(int index, SlideSpec spec) {
  specs_.at(index) = std::move(spec);
  ready_.erase(index);
  if (building_ == index) {
    background_.cancel();
    building_.reset();
  }
}

void SlideCache::centreOn(int index) {
  centre_ = index;
  std::erase_if(ready_, [kept = wanted()](const auto& entry) {
    return std::ranges::count(kept, entry.first) == 0;
  });
  if (!building_ || (!find(index) && building_ != index)) {
    buildNext();
  }
}

std::vector<int> SlideCache::wanted() const {
  const int count = static_cast<int>(specs_.size());
  std::vector<int> indexes;
  for (const int distance : {0, 1, -1, 2, 3, -2, 4, 5, 6, -3}) {
    if (centre_ + distance >= 0 && centre_ + distance < count) {
      indexes.push_back(centre_ + distance);
    }
  }
  // Home, End and a loop go straight to these.
  indexes.insert(indexes.end(), {0, count - 1});
  return indexes;
}

void SlideCache::buildNext() {
  const std::vector<int> indexes = wanted();
  const auto missing = std::ranges::find_if(indexes, [this](int index) { return !find(index); });
  if (missing == indexes.end()) {
    building_.reset();
    return;
  }
  building_ = *missing;
  background_.start([spec = specs_.at(*missing)](Job& job) { return buildSlide(spec, job); },
                    [this, index = *missing](const Result<BuiltSlide>& built) {
                      ready_[index] = std::make_shared<const ReadySlide>(
                          built ? ReadySlide{*built}
                                : ReadySlide{buildApology(built.error()), built.error()});
                      buildNext();
                      emit slideBuilt();
                    });
}

} // namespace katascope
