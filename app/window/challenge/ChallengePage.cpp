#include "app/window/challenge/ChallengePage.h"

#include "app/files/Files.h"
#include "app/slides/Stories.h"
#include "app/window/practice/CaseActions.h"
#include "widgets/challenge/ChallengeSlide.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/TransportBar.h"
#include "widgets/stage/PickingView.h"

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace katascope {

using practice::PracticeModel;

ChallengePage::ChallengePage(Preferences& preferences)
    : ModePage(preferences), view_(new PickingView), status_(plainLabel({}, Role::Note)),
      progress_(progressLine()), stop_(pushButton(tr("Stop"))) {
  copy_ = addAction(tr("&Copy as a Test"), QKeySequence::Copy, this, [this] {
    emit noticed(
        copyCase(*shownProof(), model_ ? model_->takeTestOf(shownProof()->input) : std::nullopt));
  });
  explore_ = addAction(tr("&Explore This Input"), Qt::CTRL | Qt::Key_G, this, [this] {
    emit slideRequested(slideToExplore(*story_, shownProof()->input), Step());
  });
  explore_->setIconText(tr("Explore this input"));
  view_->addAction(tr("&Next Finding"), Qt::Key_Down, &playback_, &Playback::forward);
  view_->addAction(tr("P&revious Finding"), Qt::Key_Up, &playback_, &Playback::back);
  status_->setMinimumWidth(1);
  status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  progress_->hide();
  stop_->hide();
  setSideColumnShown(false);
  mainColumn().addLayout(
      Column{Row{backButton(), grow(status_), stop_}.spacing(12), progress_}.layout());
  setStage(view_, playback_,
           Row{wideButtonFor(copy_, Role::Primary), wideButtonFor(explore_), Stretch()}.widget())
      ->setPositionWords([](Step step, Step last) {
        return tr("%1 of %2").arg(step.index + 1).arg(last.index + 1);
      });
  connect(&playback_, &Playback::moved, view_, &PickingView::setMoment);
  connect(&playback_, &Playback::moved, this, &ChallengePage::enableActions);
  connect(view_, &PickingView::stepPicked, &playback_, &Playback::seek);
  enableActions();
}

ChallengePage::ChallengePage(const ChallengeSpec& spec, Preferences& preferences)
    : ChallengePage(preferences) {
  showKept(spec);
}

ChallengePage::ChallengePage(PracticeModel& model, Preferences& preferences)
    : ChallengePage(preferences) {
  model_ = &model;
  if (model.story() && model.story()->chapters.back().challenge && !model.isOutOfDate()) {
    showKept({{practice::storyPathIn(model.folder()), model.story()}});
    connect(model_, &PracticeModel::changed, this, &ChallengePage::follow);
    return;
  }
  connect(stop_, &QPushButton::clicked, model_, &PracticeModel::stop);
  connect(model_, &PracticeModel::challengeGrew, this,
          [this](const challenge::Challenge& soFar, double share) {
            progress_->setValue(static_cast<int>(share * 100));
            showChallenge(std::make_shared<const challenge::Challenge>(soFar), model_->story());
          });
  connect(model_, &PracticeModel::challenged, this, [this] {
    showKept({{practice::storyPathIn(model_->folder()), model_->story()}});
  });
  connect(model_, &PracticeModel::challengeRefused, this,
          [this](const Diagnostic& problem) { showStatus(wordsOf(problem)); });
  model.challenge();
  connect(model_, &PracticeModel::changed, this, &ChallengePage::follow);
  if (model.isRunning()) {
    follow();
  }
}

// A save has a light, which is for the page behind to show.
void ChallengePage::follow() {
  const bool isBusy = model_->state() == PracticeModel::State::Challenging;
  if (isBusy != !progress_->isHidden()) {
    showStatus(isBusy ? tr("Trying your tests against other solutions…")
                      : tr("Stopped. This is only a part of the result."));
  }
  progress_->setVisible(isBusy);
  stop_->setVisible(isBusy);
  if (model_->state() == PracticeModel::State::Testing) {
    emit leaveRequested();
  }
}

void ChallengePage::showKept(const ChallengeSpec& spec) {
  const SharedStory story = storyOf(spec.story).value();
  kept_ = {spec.story,
           spec.chapter == ChallengeSpec::latest ? story->lastChallenged().value() : spec.chapter};
  const auto& challenge = story->at(kept_->chapter).challenge;
  showStatus(QString::fromStdString(challenge->note));
  showChallenge(challenge, story);
}

void ChallengePage::showChallenge(const std::shared_ptr<const challenge::Challenge>& challenge,
                                  const SharedStory& story) {
  using enum ChallengeSlide::Opening;
  const Step shown = playback_.step();
  story_ = story;
  slide_ = std::make_shared<const ChallengeSlide>(
      challenge, story ? comparisonScenesOf(*story) : nullptr, kept_ ? Findings : Unfinished);
  view_->setSlide(slide_);
  playback_.load({Step(), Step(slide_->stepCount() - 1)},
                 [slide = slide_](Step step) { return slide->secondsFor(step); });
  playback_.seek(shown);
  enableActions();
}

void ChallengePage::showStatus(const QString& words) {
  status_->setText(words.left(600));
}

const Comparison* ChallengePage::shownProof() const {
  const ChallengeRow* finding = slide_ ? slide_->findingAt(playback_.step()) : nullptr;
  return finding && finding->proof ? &*finding->proof : nullptr;
}

void ChallengePage::enableActions() {
  const Comparison* proof = shownProof();
  copy_->setEnabled(proof != nullptr);
  copy_->setIconText(model_ != nullptr ? tr("Copy as a test") : tr("Copy the case"));
  explore_->setEnabled(proof != nullptr && story_ && kataOf(*story_) != nullptr);
}

std::optional<SlideSpec> ChallengePage::stagedSlide() const {
  return kept_ ? std::optional(SlideSpec{*kept_}) : std::nullopt;
}

void ChallengePage::store() {
  if (model_ != nullptr) {
    model_->disconnect(this);
    if (model_->state() == PracticeModel::State::Challenging) {
      model_->stop();
    }
  }
}

void ChallengePage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    stop_->isVisible() ? model_->stop() : emit leaveRequested();
  } else {
    ModePage::keyPressEvent(event);
  }
}

} // namespace katascope
