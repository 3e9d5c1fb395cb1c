#include "app/window/talk/ShowLauncher.h"

#include "app/present/Presenter.h"
#include "app/window/PageStack.h"
#include "app/window/talk/TalkDocument.h"

#include <QPointer>

namespace katascope {

ShowLauncher::ShowLauncher(TalkDocument& document, PageStack& pages, const Preferences& preferences)
    : document_(document), pages_(pages), preferences_(preferences) {}

ShowLauncher::~ShowLauncher() = default;

void ShowLauncher::present(From from, Manner manner) {
  end();
  ModePage* page = pages_.page();
  Playback* playback = page->playback();
  if (playback) {
    playback->pause();
  }
  const bool goesLive = from == From::WhereItWasLeft && !marked_.isValid() && page->liveSlide() &&
                        page->isAncestorOf(page->window()->focusWidget());
  if (document_.talk().slideCount() > 0 && !goesLive) {
    // The talk can be edited during the show, so its slides are followed by identity.
    QList<QPersistentModelIndex> slides;
    for (int row = 0; row < document_.talk().slideCount(); ++row) {
      slides << document_.model().index(row);
    }
    launch(document_.talk(), manner, bookmarkFor(from), [this, slides](ShowPosition place) {
      marked_ = slides.at(place.slide);
      document_.select(marked_.row());
    });
  } else if (page->liveSlide()) {
    presentLive(manner);
  } else if (const auto staged = page->stagedSlide()) {
    const Step step = from == From::Start || playback == nullptr ? Step() : playback->step();
    launch({.slides = {{*staged}}}, manner,
           {.place = {0, step, std::holds_alternative<StorySpec>(staged->content)},
            .arrangement = bookmark_.arrangement},
           [this, page = QPointer(page), staged](ShowPosition /*place*/) {
             if (page && page->playback() && page->stagedSlide() == staged) {
               page->playback()->seek(bookmark_.ownStep);
             }
           });
  } else {
    pages_.notice(tr("There is no talk, and nothing on the stage to present"));
  }
}

void ShowLauncher::presentLive(Manner manner) {
  end();
  ModePage* page = pages_.page();
  const auto live = page->liveSlide();
  if (!live) {
    pages_.notice(tr("There is nothing to show yet"));
    return;
  }
  // A practice is shown at its newest light, and a board stays on its page.
  const auto placeFor = [](const SlideSpec& spec, Step step) {
    return ShowPosition{0, spec.range ? spec.range->last : step, true};
  };
  launch(
      {.slides = {{*live}}}, manner,
      {.place = placeFor(*live, {}), .arrangement = bookmark_.arrangement, .timers = liveTimers_},
      [this, kept = bookmark_](ShowPosition /*place*/) {
        liveTimers_ = std::exchange(bookmark_, kept).timers;
      });
  connect(page, &ModePage::liveSlideChanged, presenter_.get(),
          [page, placeFor, show = &presenter_->show()] {
            if (const auto now = page->liveSlide()) {
              show->replace(*now, placeFor(*now, show->place().step));
            }
          });
}

void ShowLauncher::presentOther(const Talk& talk) {
  end();
  if (Playback* playback = pages_.page()->playback()) {
    playback->pause();
  }
  launch(talk, {}, {.arrangement = bookmark_.arrangement},
         [this, kept = bookmark_](ShowPosition /*place*/) { bookmark_ = kept; });
}

Bookmark ShowLauncher::bookmarkFor(From from) const {
  Bookmark start{.arrangement = bookmark_.arrangement};
  if (from == From::SelectedSlide) {
    start.place.slide = document_.currentRow();
  }
  // Some clickers send Shift+F5, and ending a show selects its slide, so that resumes too.
  const bool resumes = from == From::WhereItWasLeft ||
                       (from == From::SelectedSlide && marked_.row() == document_.currentRow());
  if (resumes && marked_.isValid()) {
    start.place = {marked_.row(), bookmark_.place.step};
    start.elapsed = bookmark_.elapsed;
    start.timers = bookmark_.timers;
  }
  return start;
}

void ShowLauncher::launch(const Talk& talk, Manner manner, const Bookmark& start,
                          std::function<void(ShowPosition)> keepPlace) {
  const ShowLayout filling = manner.looping ? ShowLayout::Stand : ShowLayout::FullScreen;
  keepPlace_ = std::move(keepPlace);
  presenter_ = std::make_unique<Presenter>(
      talk,
      Presenter::Settings{manner.inWindows ? ShowLayout::Windows : filling, manner.looping,
                          preferences_.reducedMotion(), manner.countdown},
      start);
  connect(presenter_.get(), &Presenter::ended, this, [this] {
    end();
    pages_.window()->raise();
    pages_.window()->activateWindow();
  });
}

void ShowLauncher::end() {
  if (!presenter_) {
    return;
  }
  bookmark_ = presenter_->bookmark();
  // It may be in the middle of handling the key that ended it.
  Presenter* ending = presenter_.release();
  ending->disconnect(this);
  ending->withdraw();
  ending->setParent(this);
  ending->deleteLater();
  keepPlace_(bookmark_.place);
}

} // namespace katascope
