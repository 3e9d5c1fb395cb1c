#include "app/present/SlideShelf.h"

namespace katascope {
namespace {

ReadySlide apologyFor(const Diagnostic& fault) {
  const BuiltSlide apology = buildApology(fault);
  return {apology, apology.slide, apology.slide, fault};
}

Result<ReadySlide> makeReady(const SlideSpec& spec, Job& job) {
  const auto built = buildSlide(spec, job);
  if (!built) {
    return Failure(built.error());
  }
  const auto copy = [&] {
    const auto* kata = std::get_if<KataSpec>(&spec.content);
    return (built->solution ? buildKataSlide(*kata, built->solution)
                            : buildSlide(spec, job).value_or(*built))
        .slide;
  };
  return ReadySlide{*built, copy(), copy()};
}

} // namespace

SlideShelf::SlideShelf(std::vector<SlideSpec> specs) : specs_(std::move(specs)) {}

std::shared_ptr<const ReadySlide> SlideShelf::find(int index) const {
  const auto found = ready_.find(index);
  return found == ready_.end() ? nullptr : found->second;
}

void SlideShelf::centreOn(int index) {
  centre_ = index;
  std::erase_if(ready_, [kept = wanted()](const auto& entry) {
    return std::ranges::count(kept, entry.first) == 0;
  });
  if (!building_ || (!find(index) && building_ != index)) {
    buildNext();
  }
}

std::vector<int> SlideShelf::wanted() const {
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

void SlideShelf::buildNext() {
  const std::vector<int> indexes = wanted();
  const auto missing = std::ranges::find_if(indexes, [this](int index) { return !find(index); });
  if (missing == indexes.end()) {
    building_.reset();
    warmUp();
    return;
  }
  building_ = *missing;
  background_.start([spec = specs_.at(*missing)](Job& job) { return makeReady(spec, job); },
                    [this, index = *missing](const Result<ReadySlide>& slide) {
                      ready_[index] = std::make_shared<const ReadySlide>(
                          slide ? *slide : apologyFor(slide.error()));
                      buildNext();
                      emit slideBuilt();
                    });
}

// A story's scores take seconds to count and are then kept, so idle time goes to distant stories.
void SlideShelf::warmUp() {
  while (warmed_ < specs_.size() && !std::holds_alternative<StorySpec>(specs_[warmed_].content)) {
    ++warmed_;
  }
  if (warmed_ < specs_.size() && !background_.isBusy()) {
    background_.start([spec = specs_[warmed_]](Job& job) { return buildSlide(spec, job); },
                      [this](const Result<BuiltSlide>& /*built*/) {
                        ++warmed_;
                        warmUp();
                      });
  }
}

} // namespace katascope
