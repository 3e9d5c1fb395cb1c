#pragma once

#include "app/models/Playback.h"
#include "app/models/talk/ShowPosition.h"
#include "app/models/talk/Talk.h"
#include "app/slides/SlideCache.h"

#include <deque>

namespace katascope {

/// The place in a talk that is being given, and the ways of moving it. It has no window.
///
/// A request that comes while a slide is still being built waits its turn, so none is lost. One
/// that has no need of that slide, such as going back, is met at once.
class Show : public QObject {
  Q_OBJECT

public:
  /// The talk has at least one slide.
  Show(Talk talk, ShowPosition start);

  const Talk& talk() const { return talk_; }
  /// Where the show is, or where it is waiting to be.
  ShowPosition place() const { return awaited_.value_or(ShowPosition{index_, playback_.step()}); }
  bool isWaiting() const { return awaited_.has_value(); }
  /// Null until the first slide is ready.
  const ReadySlide* current() const { return current_.get(); }
  /// The slide after the current one. Null if there is none, or it is not ready.
  std::shared_ptr<const ReadySlide> following() const { return cache_.find(index_ + 1); }
  Playback& playback() { return playback_; }

public slots:
  /// Through the steps, then on to the next slide's first.
  void next();
  /// Undoes next().
  void back();
  /// To the first step of the slide that is so many further on.
  void skip(int slides);
  void goTo(katascope::ShowPosition place);
  /// Puts a newer version in the place of a slide, and goes there.
  void replace(const katascope::SlideSpec& spec, katascope::ShowPosition place);
  /// Runs to the end of the slide, or pauses.
  void togglePlay();

signals:
  void slideChanged();
  /// The slide, the step, what follows them or the waiting has changed.
  void changed();

private:
  struct Request {
    std::function<void()> move;
    bool isNext = false;
  };

  void request(std::function<void()> move, bool isNext = false);
  void await(ShowPosition place);
  void proceed();
  bool arrive();

  Talk talk_;
  SlideCache cache_;
  Playback playback_;
  int index_ = 0;
  std::shared_ptr<const ReadySlide> current_;
  std::optional<ShowPosition> awaited_;
  std::deque<Request> requests_;
  Step announced_;
};

} // namespace katascope
