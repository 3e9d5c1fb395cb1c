#include "app/window/talk/SlidePreview.h"

#include "app/models/PlaybackClock.h"
#include "app/models/Preferences.h"
#include "app/slides/SlideWords.h"
#include "app/window/PageStack.h"
#include "app/window/Transport.h"
#include "app/window/talk/TalkDocument.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TransportBar.h"
#include "widgets/stage/StageView.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace katascope {

SlidePreview::SlidePreview(TalkDocument& document, PageStack& pages, QWidget& panel,
                           const Preferences& preferences)
    : QWidget(&pages), document_(document), pages_(pages), heading_(plainLabel({}, Role::Heading)),
      stage_(new StageView) {
  hide();
  setAutoFillBackground(true);
  stage_->setAccessibleName(tr("Slide preview"));
  QPushButton* leave = pushButton(tr("Back to the stage"));
  auto* bar = new TransportBar;
  bar->setPositionWords([this](Step step, Step last) {
    const int first = playback_.range().first.index;
    return tr("%1 of %2").arg(step.index - first + 1).arg(last.index - first + 1);
  });
  Column{Row{grow(heading_), leave}, grow(stage_), bar}.spacing(6).fill(*this);
  pages.installEventFilter(this);
  panel.focusProxy()->installEventFilter(this);

  connectTransport(*bar, playback_);
  driveInRealTime(playback_);
  playback_.setReducedMotion(preferences.reducedMotion());
  connect(&preferences, &Preferences::reducedMotionChanged, &playback_,
          &Playback::setReducedMotion);
  connect(&playback_, &Playback::moved, stage_, &StageView::setMoment);
  connect(leave, &QPushButton::clicked, this, [this] {
    pages_.page()->takeFocus(Qt::OtherFocusReason);
    hide();
  });
  connect(&pages, &PageStack::turned, this, &QWidget::hide);
  connect(&document, &TalkDocument::changed, this, &SlidePreview::showSlide);
  connect(qApp, &QApplication::focusChanged, this, [this, &panel](QWidget* /*left*/, QWidget* now) {
    if (now != nullptr && now->window() == window() && !isAncestorOf(now) &&
        !panel.isAncestorOf(now)) {
      hide();
    }
  });
}

void SlidePreview::appear() {
  setGeometry(pages_.rect());
  raise();
  show();
  showSlide();
}

void SlidePreview::showSlide() {
  const TalkSlide* slide = document_.current();
  if (isHidden() || slide == nullptr) {
    hide();
    return;
  }
  heading_->setText(
      tr("Preview of slide %1: %2").arg(document_.currentRow() + 1).arg(titleOf(*slide)));
  stage_->setTheme(findTheme(document_.talk().theme));
  SlideSpec spec = slide->spec;
  spec.notes.clear();
  if (std::exchange(shown_, spec) == spec) {
    return;
  }
  building_.start([spec](Job& job) { return buildSlide(spec, job); },
                  [this, spec](const Result<BuiltSlide>& result) {
                    const BuiltSlide built = result ? *result : buildApology(result.error());
                    stage_->setSlide(built.slide);
                    playback_.load(built.range,
                                   [built](Step step) { return built.slide->secondsFor(step); });
                    playback_.seek(spec.reveals ? built.range.last : built.range.first);
                    stage_->setMoment(playback_.moment());
                  });
}

bool SlidePreview::takeKey(const QKeyEvent& event) {
  const std::map<int, void (Playback::*)()> moves{{Qt::Key_Right, &Playback::forward},
                                                  {Qt::Key_Left, &Playback::back},
                                                  {Qt::Key_Space, &Playback::toggle}};
  const bool isOwn =
      isVisible() && event.modifiers() == Qt::NoModifier && moves.contains(event.key());
  if (isOwn) {
    (playback_.*moves.at(event.key()))();
  }
  return isOwn;
}

bool SlidePreview::eventFilter(QObject* watched, QEvent* event) {
  if (watched == &pages_ && event->type() == QEvent::Resize) {
    setGeometry(pages_.rect());
  }
  return watched != &pages_ && event->type() == QEvent::KeyPress &&
         takeKey(dynamic_cast<QKeyEvent&>(*event));
}

void SlidePreview::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(takeKey(*event));
}

void SlidePreview::hideEvent(QHideEvent* /*event*/) {
  playback_.seek(playback_.step());
}

} // namespace katascope
