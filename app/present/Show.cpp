#include "app/present/Show.h"

namespace katascope {

Show::Show(Talk talk, ShowPosition start) : talk_(std::move(talk)), cache_(talk_.specs()) {
  connect(&cache_, &SlideCache::slideBuilt, this, &Show::proceed);
  connect(&playback_, &Playback::moved, this, [this] {
    if (std::exchange(announced_, playback_.step()) != playback_.step() && !awaited_) {
      emit changed();
    }
  });
  goTo(start);
}

void Show::next() {
  request(
      [this] {
        if (playback_.step() == playback_.range().last && index_ + 1 < talk_.slideCount()) {
          await({index_ + 1});
        } else {
          playback_.forward();
        }
      },
      true);
}

void Show::back() {
  if (!requests_.empty() && requests_.back().isNext) {
    requests_.pop_back();
    return;
  }
  if (requests_.empty() && awaited_ && awaited_->step == Step() && awaited_->slide > 0) {
    goTo(ShowPosition::endOf(awaited_->slide - 1));
    return;
  }
  request([this] {
    if (playback_.step() == playback_.range().first && index_ > 0) {
      await(ShowPosition::endOf(index_ - 1));
    } else {
      playback_.back();
    }
  });
}

void Show::skip(int slides) {
  if (requests_.empty() && awaited_ && awaited_->slide + slides < talk_.slideCount()) {
    goTo({awaited_->slide + slides});
    return;
  }
  request([this, slides] {
    await(index_ + slides < talk_.slideCount() ? ShowPosition{index_ + slides}
                                               : ShowPosition::endOf(index_));
  });
}

void Show::goTo(ShowPosition place) {
  requests_.clear();
  await(place);
  proceed();
}

void Show::replace(const SlideSpec& spec, ShowPosition place) {
  talk_.slides.at(place.slide).spec = spec;
  cache_.replace(place.slide, spec);
  goTo(place);
}

void Show::togglePlay() {
  request([this] { playback_.toggle(); });
}

void Show::request(std::function<void()> move, bool isNext) {
  requests_.push_back({std::move(move), isNext});
  proceed();
}

void Show::await(ShowPosition place) {
  playback_.pause();
  awaited_ = {std::clamp(place.slide, 0, talk_.slideCount() - 1), place.step, place.isOwnStep};
  cache_.centreOn(awaited_->slide);
}

void Show::proceed() {
  while (arrive() && !requests_.empty()) {
    const std::function<void()> move = std::move(requests_.front().move);
    requests_.pop_front();
    move();
  }
  emit changed();
}

bool Show::arrive() {
  if (!awaited_) {
    return true;
  }
  const auto ready = cache_.find(awaited_->slide);
  if (!ready) {
    return false;
  }
  index_ = awaited_->slide;
  const bool turned = std::exchange(current_, ready) != ready;
  if (turned) {
    playback_.load(ready->built.range,
                   [slide = ready->built.slide](Step step) { return slide->secondsFor(step); });
  }
  playback_.seek(awaited_->isOwnStep ? ready->built.stepOf(awaited_->step) : awaited_->step);
  awaited_.reset();
  if (turned) {
    emit slideChanged();
  }
  return true;
}

} // namespace katascope
