#include "app/present/Presenter.h"

#include "app/models/PlaybackClock.h"
#include "app/present/console/ConsoleContent.h"
#include "app/present/sheets/Overview.h"
#include "app/present/whatif/WhatIf.h"
#include "widgets/stage/Miniature.h"

#include <QApplication>
#include <QKeyEvent>

namespace katascope {
namespace {

QPoint directionOf(int key) {
  switch (key) {
  case Qt::Key_Left:
  case Qt::Key_Minus:
    return {-1, 0};
  case Qt::Key_Up:
    return {0, -1};
  case Qt::Key_Down:
    return {0, 1};
  default:
    return {1, 0};
  }
}

bool movesInOverview(ShowCommand command) {
  using enum ShowCommand;
  return QList{Next, Back, First, Last, Resume}.contains(command);
}

} // namespace

Presenter::Presenter(Talk talk, Settings settings, const Bookmark& start)
    : settings_(settings), show_(std::move(talk), start.place),
      audience_(findTheme(show_.talk().theme)), console_(start.elapsed, settings.countdown),
      screens_(audience_, console_, settings.layout, start.arrangement), timers_(start.timers) {
  show_.playback().setReducedMotion(settings.reducedMotion);
  driveInRealTime(show_.playback());
  connectViews();
  if (settings.looping) {
    startAutopilot();
  }
  patience_.setSingleShot(true);
  patience_.setInterval(std::chrono::milliseconds(300));
  connect(&patience_, &QTimer::timeout, this, [this] {
    overlay_.waiting = true;
    showState();
  });
  if (settings.layout != ShowLayout::Unseen) {
    screenSaverHold_.emplace(tr("A talk is being presented"));
    auto* ticks = new QTimer(this);
    connect(ticks, &QTimer::timeout, this, &Presenter::showTimer);
    ticks->start(std::chrono::milliseconds(200));
  }
  showState();
  qApp->installEventFilter(this);
  screens_.arrange();
}

Presenter::~Presenter() {
  withdraw();
}

void Presenter::withdraw() {
  qApp->removeEventFilter(this);
  // Taking the windows down can resize them, when half of this object has gone.
  audience_.disconnect(this);
  audience_.hide();
  console_.hide();
}

Bookmark Presenter::bookmark() const {
  const Step step = show_.place().step;
  return {show_.place(), console_.elapsed(), screens_.arrangement(), timers_,
          show_.isWaiting() ? step : show_.current()->built.slide->ownStep(step)};
}

void Presenter::connectViews() {
  connect(&show_, &Show::slideChanged, this, [this] {
    audience_.stage().setSlide(show_.current()->built.slide);
    shownTimer_.reset();
  });
  connect(&audience_.stage(), &StageView::slideChanged, this, &Presenter::showMoment);
  connect(&show_, &Show::changed, this, &Presenter::showState);
  connect(&show_.playback(), &Playback::moved, this, &Presenter::showMoment);
  connect(&show_.playback(), &Playback::playingChanged, this, &Presenter::showState);
  connect(&sheets_, &Sheets::closed, this, &Presenter::dockPanels);
  connect(&sheets_, &Sheets::slidePicked, this, [this](int index) {
    whatIf_.reset();
    overlay_.blank = false;
    show_.goTo({index});
  });
  connect(&screens_, &Screens::arranged, this, &Presenter::dockPanels);
  connect(&console_, &ConsoleView::commandGiven, this,
          [this](ShowCommand command) { perform(command); });
  connect(&audience_, &AudienceView::clicked, this, [this] { perform(ShowCommand::Next); });
  connect(&audience_, &AudienceView::pointedAt, this, &Presenter::pointAt);
  connect(&console_.now(), &Miniature::pointedAt, this, &Presenter::pointAt);
  connect(&audience_, &ShowWindow::closed, this, &Presenter::ended);
  connect(&console_, &ShowWindow::closed, this, &Presenter::ended);
  for (Miniature* miniature : {&console_.now(), &console_.next()}) {
    miniature->setTheme(findTheme(show_.talk().theme));
    connect(&audience_, &AudienceView::stageResized, miniature, &Miniature::setOriginalSize);
  }
}

void Presenter::startAutopilot() {
  constexpr std::chrono::milliseconds tick(100);
  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, [this, tick] {
    // Whatever a visitor left open is put away when the autopilot takes over again.
    if (autopilot_.advance(tick)) {
      overlay_ = {};
      sheets_.close();
      whatIf_.reset();
      showState();
    }
  });
  timer->start(tick);
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress) {
    autopilot_.yieldToVisitor();
  }
  if (event->type() == QEvent::Wheel && watched == &console_.now()) {
    return QCoreApplication::sendEvent(&stage(), event);
  }
  const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
  if (!isKey || !watched->isWidgetType()) {
    return false;
  }
  auto& key = dynamic_cast<QKeyEvent&>(*event);
  const QWidget* window = qobject_cast<QWidget*>(watched)->window();
  const Binding* binding = bindingIn(*window, key);
  Overview* overview = sheets_.overview();
  const bool forOverview =
      overview != nullptr && (binding ? movesInOverview(binding->command) : isOwn(*window));
  if (!binding && !forOverview) {
    return false;
  }
  if (event->type() == QEvent::KeyPress && forOverview) {
    overview->takeKey(key);
  } else if (event->type() == QEvent::KeyPress && (binding->repeats() || !key.isAutoRepeat())) {
    perform(binding->command, directionOf(key.key()));
  }
  // Accepting the override keeps the main window's shortcuts from taking the key.
  event->accept();
  return true;
}

const Binding* Presenter::bindingIn(const QWidget& window, const QKeyEvent& event) const {
  const QWidget* focused = window.focusWidget();
  const bool isTyping = focused != nullptr && focused->testAttribute(Qt::WA_InputMethodEnabled);
  if (isOwn(window)) {
    const bool isInPanel = whatIf_ && whatIf_->isAncestorOf(focused);
    const bool isEditingCell = whatIf_ && isTyping && !isInPanel;
    return isEditingCell && event.key() == Qt::Key_Escape
               ? nullptr
               : bindingFor(event, isInPanel || isEditingCell);
  }
  if (screens_.layout() == ShowLayout::Unseen || window.isModal() ||
      window.windowType() == Qt::Popup) {
    return nullptr;
  }
  const Binding* binding = bindingFor(event, isTyping);
  return binding && binding->onClickers ? binding : nullptr;
}

void Presenter::perform(ShowCommand command, QPoint direction) {
  switch (command) {
  case ShowCommand::Blank:
    overlay_.blank = !overlay_.blank;
    break;
  case ShowCommand::Resume:
    overlay_.blank = false;
    sheets_.close();
    audience_.raise();
    break;
  case ShowCommand::Leave:
    leave();
    break;
  case ShowCommand::Overview:
  case ShowCommand::Keys:
    sheets_.toggle(command, screens_.presenterWindow(), show_.place().slide);
    break;
  case ShowCommand::WhatIf:
    toggleWhatIf();
    break;
  case ShowCommand::Spotlight:
    overlay_.spotlight = overlay_.spotlight ? std::nullopt : std::optional(pointer_);
    break;
  case ShowCommand::MoveSpotlight:
    overlay_.spotlight = pointer_;
    pointAt(pointer_ + QPointF(direction) * 0.04);
    break;
  case ShowCommand::SwapScreens:
    screens_.swap();
    break;
  case ShowCommand::ToggleWindows:
    screens_.toggleWindows();
    break;
  case ShowCommand::ScrollCode:
    stage().scrollBy(3 * direction.y());
    break;
  case ShowCommand::ScrollNotes:
    console_.scrollNotes(direction.y());
    break;
  case ShowCommand::ResizeNotes:
    console_.resizeNotes(direction.x());
    break;
  case ShowCommand::ResetTimer:
    if (const auto own = timer()) {
      timers_.reset(show_.place().slide, *own);
    } else {
      console_.resetTimer();
    }
    break;
  default:
    sheets_.close();
    // The room comes back to the step that it left, so the press that ends a blank does no more.
    if (!std::exchange(overlay_.blank, false)) {
      steer(command);
    }
  }
  showState();
}

void Presenter::steer(ShowCommand command) {
  Playback* detour = whatIf_ ? &whatIf_->playback() : nullptr;
  switch (command) {
  case ShowCommand::Next:
    detour ? detour->forward() : show_.next();
    break;
  case ShowCommand::Back:
    detour ? detour->back() : show_.back();
    break;
  case ShowCommand::Play:
    if (const auto own = timer()) {
      timers_.togglePause(show_.place().slide, *own);
    } else {
      detour ? detour->toggle() : show_.togglePlay();
    }
    break;
  case ShowCommand::NextSlide:
    detour ? detour->last() : show_.skip(1);
    break;
  case ShowCommand::PreviousSlide:
    detour ? detour->first() : show_.skip(-1);
    break;
  case ShowCommand::First:
    detour ? detour->first() : show_.goTo({});
    break;
  case ShowCommand::Last:
    detour ? detour->last() : show_.goTo(ShowPosition::endOf(show_.talk().slideCount() - 1));
    break;
  default:
    command == ShowCommand::Faster ? playback().faster() : playback().slower();
  }
}

void Presenter::leave() {
  if (sheets_.isOpen()) {
    sheets_.close();
  } else if (whatIf_) {
    toggleWhatIf();
  } else if (overlay_.spotlight) {
    overlay_.spotlight.reset();
  } else {
    emit ended();
  }
}

void Presenter::toggleWhatIf() {
  sheets_.close();
  if (whatIf_) {
    screens_.presenterWindow().setFocus();
    whatIf_.reset();
    return;
  }
  overlay_.blank = false;
  show_.playback().pause();
  ShowPosition place = show_.place();
  if (!show_.isWaiting()) {
    const Slide& slide = *show_.current()->built.slide;
    const Step own = slide.ownStep(place.step);
    // A question's own step would show the room the answer.
    const bool isQuestionNext = place.step < show_.current()->built.range.last &&
                                slide.ownStep(place.step.next()) == own &&
                                !slide.answerAt(place.step.next()).isEmpty();
    place.step = slide.answerAt(place.step).isEmpty() && !isQuestionNext ? own : own.previous();
  }
  whatIf_ = WhatIf::from(show_.talk(), place, settings_.reducedMotion);
  connect(whatIf_.get(), &WhatIf::changed, this, &Presenter::showMoment);
  connect(&playback(), &Playback::playingChanged, this, &Presenter::showState);
  // Queued, since the panel cannot be deleted from within its own button's click.
  connect(
      whatIf_.get(), &WhatIf::finished, this,
      [this] {
        whatIf_.reset();
        showState();
      },
      Qt::QueuedConnection);
  audience_.substitute(&whatIf_->stage());
  dockPanels();
}

void Presenter::dockPanels() {
  ShowWindow& presenterWindow = screens_.presenterWindow();
  if (whatIf_) {
    presenterWindow.dockAtLeft(whatIf_.get());
    presenterWindow.activateWindow();
    whatIf_->edit();
  }
  sheets_.moveTo(presenterWindow);
}

void Presenter::pointAt(QPointF share) {
  pointer_ = {std::clamp(share.x(), 0.0, 1.0), std::clamp(share.y(), 0.0, 1.0)};
  if (overlay_.spotlight) {
    overlay_.spotlight = pointer_;
    showState();
  }
}

Playback& Presenter::playback() {
  return whatIf_ ? whatIf_->playback() : show_.playback();
}

StageView& Presenter::stage() {
  return whatIf_ ? whatIf_->stage() : audience_.stage();
}

std::optional<Timer> Presenter::timer() const {
  const bool runs = !whatIf_ && !show_.isWaiting() && settings_.layout != ShowLayout::Unseen;
  return runs ? show_.talk().slides.at(show_.place().slide).spec.timer : std::nullopt;
}

void Presenter::showTimer() {
  const auto own = timer();
  const auto state = own ? std::optional(timers_.stateOf(show_.place().slide, *own)) : std::nullopt;
  if (std::exchange(shownTimer_, state) != state && state) {
    if (auto slide = show_.current()->built.slide->withTimer(*state)) {
      audience_.stage().setSlide(std::move(slide));
    }
  }
}

void Presenter::showMoment() {
  if (!show_.current() || show_.isWaiting()) {
    return;
  }
  audience_.stage().setMoment(show_.playback().moment());
  console_.now().display(stage().slide(), stage().moment());
}

void Presenter::showState() {
  if (!show_.isWaiting()) {
    patience_.stop();
    overlay_.waiting = false;
  } else if (!patience_.isActive() && !overlay_.waiting) {
    patience_.start();
  }
  audience_.setOverlay(overlay_);
  console_.now().setOverlay(overlay_);
  console_.setActive(ShowCommand::Blank, overlay_.blank);
  console_.setActive(ShowCommand::Spotlight, overlay_.spotlight.has_value());
  console_.setActive(ShowCommand::WhatIf, whatIf_ != nullptr);
  showTimer();
  console_.setActive(ShowCommand::Play,
                     shownTimer_ ? !shownTimer_->isPaused : playback().isPlaying());
  fillConsole(console_, show_, whatIf_ != nullptr);
  showMoment();
}

} // namespace katascope
