#include "app/window/practice/PracticePage.h"

#include "app/files/Files.h"
#include "app/slides/Stories.h"
#include "app/window/challenge/ChallengePage.h"
#include "app/window/help/Manual.h"
#include "app/window/practice/CaseActions.h"
#include "app/window/practice/CommandsForm.h"
#include "app/window/practice/NewPracticeDialog.h"
#include "app/window/trace/TracePage.h"
#include "core/story/review/Recording.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/FileElseText.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/practice/LightBand.h"
#include "widgets/practice/LightsKey.h"
#include "widgets/practice/RunView.h"
#include "widgets/practice/RunWords.h"
#include "widgets/story/StoryWidget.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>
#include <QWindow>

namespace katascope {
namespace {

using practice::PracticeModel;
using PracticeState = PracticeModel::State;

constexpr QLatin1StringView onTopKey("practice/onTop");

} // namespace

PracticePage::PracticePage(const Kata& kata, Preferences& preferences, QWidget* parent)
    : ModePage(preferences, parent), kata_(kata),
      model_(findKataInfo, PracticeModel::Host::Window, this), band_(new LightBand),
      faces_(new QStackedWidget), form_(new CommandsForm(kata.info)), advice_(plainLabel({})),
      warnings_(plainLabel({}, Role::Warning)), run_(pushButton({})) {
  addActions();
  faces_->addWidget(runView_ = new RunView(
                        {startNew_, startOwn_, askForHint_, copy_, trace_, explore_}, challenge_));
  faces_->addWidget(form_);
  advice_->setFont(fontOf(Face::Sans, 17));
  advice_->setAlignment(Qt::AlignCenter);
  for (QLabel* label : {advice_, warnings_}) {
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  }
  run_->setMinimumWidth(64);
  setSideColumnShown(false);
  mainColumn().addLayout(
      Column{band_, grow(faces_), advice_, warnings_,
             Row{projectButton(), wideButtonFor(onTop_), Stretch(), run_, wideButtonFor(review_)}}
          .spacing(8)
          .layout());
  setMainControl(band_);

  connect(&model_, &PracticeModel::changed, this, [this] {
    const bool hasNews = model_.state() == PracticeState::Testing || !model_.story();
    pick(hasNews ? std::nullopt : picked_);
    if (std::exchange(shownLive_, model_.story()) != model_.story()) {
      emit liveSlideChanged();
    }
  });
  connect(&preferences, &Preferences::themeChanged, this, &PracticePage::refresh,
          Qt::QueuedConnection);
  connect(band_, &LightBand::runPicked, this,
          [this](Step run) { pick(run == picked_ ? std::nullopt : std::optional(run)); });
  connect(runView_, &RunView::shownCaseChanged, this, &PracticePage::enableCaseActions);
  connect(run_, &QPushButton::clicked, this,
          [this] { model_.isRunning() ? model_.stop() : run(); });
  connect(form_, &CommandsForm::approved, this, [this](const story::Commands& commands) {
    const auto approved = model_.approve(commands);
    form_->showProblem(approved ? QString() : wordsOf(approved.error()));
    isEditingCommands_ = !approved;
    refresh();
  });
  connect(form_, &CommandsForm::declined, this, [this] {
    isEditingCommands_ = false;
    declined_ = model_.commands();
    refresh();
  });
  if (const QString last = QSettings().value(folderKey()).toString(); QFileInfo(last).isDir()) {
    model_.open(last, PracticeModel::FirstRun::AtNextSave);
  }
  refresh();
}

void PracticePage::addActions() {
  const auto create = [this](const QString& text, auto slot) {
    auto* action = new QAction(text, this);
    action->setIconText(QString(text).remove(u'&'));
    connect(action, &QAction::triggered, this, slot);
    return action;
  };
  new_ = create(tr("&New Practice…"), &PracticePage::createPractice);
  open_ = create(tr("&Open a Project…"), &PracticePage::chooseFolder);
  startNew_ = create(tr("New practice…"), &PracticePage::createPractice);
  startOwn_ = create(tr("Open a project…"), &PracticePage::chooseFolder);
  askForHint_ = create(tr("Show me one"), [this] { hints_->trigger(); });
  review_ = create(tr("Review"), [this] {
    dynamic_cast<FileOpener&>(*window()).openFile(practice::storyPathIn(model_.folder()));
  });
  addAction(tr("Run the &Tests"), Qt::CTRL | Qt::Key_Return, this, &PracticePage::run);
  hints_ = addAction(tr("Show &Hints"), Qt::CTRL | Qt::Key_H, this, &PracticePage::refresh);
  copy_ = addAction(tr("&Copy as a Test"), QKeySequence::Copy, this, &PracticePage::copyTest);
  explore_ =
      addAction(tr("&Explore This Input"), Qt::CTRL | Qt::Key_G, this, &PracticePage::explore);
  explore_->setIconText(tr("Explore this input"));
  trace_ = addAction(tr("Step Through &It"), Qt::Key_F11, this, &PracticePage::stepThrough);
  trace_->setIconText(tr("Step through it"));
  challenge_ = addAction(tr("C&hallenge My Tests"), Qt::Key_F9, this,
                         [this] { emit visitRequested(new ChallengePage(model_, preferences())); });
  challenge_->setIconText(tr("Challenge my tests"));
  onTop_ = addAction(tr("&Stay on Top"), this, &PracticePage::keepOnTop);
  onTop_->setIconText(tr("Stay on top"));
  ofProject_ = {
      create(tr("Show the &Folder"),
             [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(model_.folder())); }),
      create(tr("Show It Li&ve, for a Mob"), &PracticePage::liveShowRequested),
      create(tr("Copy the Folder's &Path"),
             [this] { QGuiApplication::clipboard()->setText(model_.folder()); }),
      addAction(tr("Co&mmands…"), Qt::CTRL | Qt::Key_L, this, &PracticePage::editCommands),
      create(tr("C&lose the Practice"), &PracticePage::closePractice)};
  hints_->setCheckable(true);
  onTop_->setCheckable(true);
  onTop_->setChecked(QSettings().value(onTopKey).toBool());
  for (QAction* first : {startNew_, copy_}) {
    first->setPriority(QAction::HighPriority);
  }
}

QPushButton* PracticePage::projectButton() {
  project_ = pushButton({});
  project_->setAccessibleName(tr("Project"));
  auto* menu = new QMenu(project_);
  menu->addAction(tr("The &Task and Its Rules"), this, [this] {
    (new Manual(this, QStringLiteral(":/starters/%1.md").arg(kata_.info.id)))->show();
  });
  menu->addActions({hints_, new_, open_});
  menu->addSeparator();
  menu->addActions(ofProject_);
  project_->setMenu(menu);
  return project_;
}

std::optional<SlideSpec> PracticePage::stagedSlide() const {
  return model_.story() ? std::optional(SlideSpec{
                              StorySpec{practice::storyPathIn(model_.folder()), model_.story()}})
                        : std::nullopt;
}

std::optional<SlideSpec> PracticePage::liveSlide() const {
  return model_.story() ? std::optional(SlideSpec{
                              StorySpec{practice::storyPathIn(model_.folder()), shownStory()},
                              StepRange{{}, model_.story()->lastChapter()}})
                        : std::nullopt;
}

SharedStory PracticePage::shownStory() const {
  auto shown = std::make_shared<story::Story>(*model_.story());
  for (story::Chapter& chapter : shown->chapters) {
    chapter.counterexample = hints_->isChecked() ? chapter.counterexample : std::nullopt;
  }
  return shown;
}

void PracticePage::open(const QString& folder) {
  isEditingCommands_ = false;
  declined_.reset();
  model_.open(folder, PracticeModel::FirstRun::AtOnce);
  QSettings().setValue(folderKey(), model_.folder());
}

void PracticePage::createPractice() {
  auto* dialog = new NewPracticeDialog(kata_.info, this);
  connect(dialog, &NewPracticeDialog::made, this, &PracticePage::open);
  dialog->open();
}

void PracticePage::chooseFolder() {
  connect(
      askForPath(this, QFileDialog::Directory, tr("Choose the Project's Folder"), model_.folder()),
      &QFileDialog::fileSelected, this, &PracticePage::open);
}

void PracticePage::closePractice() {
  QSettings().remove(folderKey());
  model_.close();
}

void PracticePage::editCommands() {
  isEditingCommands_ = true;
  refresh();
}

void PracticePage::run() {
  declined_.reset();
  form_->isVisible() ? form_->approve() : model_.run();
}

void PracticePage::copyTest() {
  const Comparison& shown = runView_->shownCase().value().comparison;
  emit noticed(copyCase(shown, model_.takeTestOf(shown.input)));
}

void PracticePage::explore() {
  emit slideRequested(
      slideToExplore(*model_.story(), runView_->shownCase().value().comparison.input), Step());
}

void PracticePage::stepThrough() {
  const story::Chapter& last = model_.story()->chapters.back();
  const auto& shown =
      runView_->shownCase() || !passes(last.phase) ? runView_->shownCase() : last.example;
  auto* page = new TracePage(model_.traceSubject().value(), preferences());
  emit visitRequested(page);
  page->run(shown ? std::optional(shown->comparison.input) : std::nullopt);
  // Or it would go on blaming a line that has been mended.
  connect(&model_, &PracticeModel::ran, page,
          [this, page, traced = model_.story()->chapterCount()]() mutable {
            if (const int now = model_.story()->chapterCount(); std::exchange(traced, now) != now) {
              page->runTyped();
            }
          });
}

void PracticePage::pick(std::optional<Step> run) {
  picked_ = run && model_.story() ? std::optional(model_.story()->chapterOf(*run)) : std::nullopt;
  refresh();
}

// Only while this page is in front, or the window would cover a show.
void PracticePage::keepOnTop() {
  if (sender() == onTop_) {
    QSettings().setValue(onTopKey, onTop_->isChecked());
  }
  // The widget's own flag would close the window and open it again.
  if (QWindow* frame = window()->windowHandle()) {
    frame->setFlag(Qt::WindowStaysOnTopHint, onTop_->isChecked() && isVisible());
  }
}

void PracticePage::showEvent(QShowEvent* /*event*/) {
  keepOnTop();
}

void PracticePage::hideEvent(QHideEvent* /*event*/) {
  keepOnTop();
}

void PracticePage::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const Step last(model_.story() ? model_.story()->chapterCount() - 1 : 0);
  if (key == Qt::Key_Left) {
    pick(picked_ ? picked_->previous() : last);
  } else if (key == Qt::Key_Right && picked_ && picked_ < last) {
    pick(picked_->next());
  } else if (picked_ && (key == Qt::Key_Right || key == Qt::Key_End || key == Qt::Key_Escape)) {
    pick(std::nullopt);
  } else if (key == Qt::Key_Escape && model_.isRunning()) {
    model_.stop();
  } else {
    ModePage::keyPressEvent(event);
  }
}

void PracticePage::refresh() {
  const bool isOpen =
      model_.state() != PracticeState::Closed && model_.state() != PracticeState::Opening;
  isEditingCommands_ = isEditingCommands_ && isOpen;
  const bool asks = isEditingCommands_ ||
                    (model_.state() == PracticeState::Unapproved && declined_ != model_.commands());
  const bool hadFocus = faces_->isAncestorOf(window()->focusWidget());
  const QWidget* before = faces_->currentWidget();
  showRun();
  if (asks) {
    form_->showCommands(model_.folder(), model_.commands());
    faces_->setCurrentWidget(form_);
  } else if (picked_) {
    showChange(*picked_);
  } else {
    faces_->setCurrentWidget(runView_);
  }
  if (hadFocus && faces_->currentWidget() != before) {
    band_->setFocus();
  }

  QStringList words;
  std::ranges::transform(model_.warnings(), std::back_inserter(words), wordsOf);
  warnings_->setText(words.join(u'\n'));
  warnings_->setVisible(!words.isEmpty());
  advice_->setText(asks ? QString() : advice());
  advice_->setVisible(!advice_->text().isEmpty());
  const QString name =
      fontMetrics().elidedText(QDir(model_.folder()).dirName(), Qt::ElideMiddle, 120);
  project_->setText(model_.state() == PracticeState::Closed ? tr("Project")
                                                            : plainButtonText(name));
  setPlainToolTip(*project_, model_.folder());
  run_->setText(model_.isRunning() ? tr("Stop") : tr("Run"));
  run_->setEnabled(isOpen);
  review_->setEnabled(model_.story() != nullptr);
  for (QAction* action : std::as_const(ofProject_)) {
    action->setEnabled(isOpen);
  }
  startNew_->setEnabled(model_.state() == PracticeState::Closed);
  startOwn_->setEnabled(model_.state() == PracticeState::Closed);
}

void PracticePage::showRun() {
  const PracticeState state = model_.state();
  const SharedStory& story = model_.story();
  LightBand::Light light{.practice = story, .picked = picked_};
  if (const auto& problem = model_.problem()) {
    light.words = tr("The tests were not run");
    runView_->showNotice(tr("Why"), {}, wordsOf(*problem), nullptr);
  } else if (story) {
    light.phase = story->chapters.back().phase;
    light.words = state == PracticeState::Testing ? tr("Running your tests…") : headlineOf(*story);
    light.isDimmed = model_.isOutOfDate();
    runView_->showRun(
        {story, comparisonScenesOf(*story), hints_->isChecked(), state == PracticeState::Scoring});
  } else if (state == PracticeState::Closed) {
    light.words = tr("Write the kata yourself");
    runView_->showNotice(kata_.info.guide.task,
                         tr("A new practice is a small project with one failing test. Edit it in "
                            "your own editor: each save runs your tests, and lights a light here."),
                         {}, std::make_shared<LightsKey>());
  } else {
    light.words = model_.isRunning() ? tr("Running your tests…") : tr("No run yet");
    runView_->showNotice({}, {}, {}, std::make_shared<LightsKey>());
  }
  band_->setLight(std::move(light));
}

void PracticePage::showChange(Step run) {
  const SharedStory shown = shownStory();
  if (change_ == nullptr) {
    // Asked of the model each time, since the next folder may be of another kata.
    const auto scenes = [this](const Comparison& comparison) {
      const auto own = comparisonScenesOf(*model_.story());
      return own ? own(comparison) : nullptr;
    };
    faces_->addWidget(change_ = new story::StoryWidget(shown, scenes));
    connect(change_, &story::StoryWidget::chapterPicked, this, &PracticePage::pick);
  }
  change_->setStory(shown);
  change_->setMoment({run});
  faces_->setCurrentWidget(change_);
}

void PracticePage::enableCaseActions() {
  const auto& shown = runView_->shownCase();
  const story::Chapter* last =
      model_.story() && !model_.problem() ? &model_.story()->chapters.back() : nullptr;
  askForHint_->setEnabled(last != nullptr && passes(last->phase) && last->counterexample && !shown);
  trace_->setEnabled(last != nullptr && (last->phase != story::Phase::Broken || neverEnds(*last)) &&
                     !askForHint_->isEnabled() && model_.traceSubject());
  challenge_->setEnabled(last != nullptr && passes(last->phase));
  copy_->setEnabled(shown && !runView_->showsTest());
  copy_->setIconText(shown && !model_.testOf(shown->comparison.input) ? tr("Copy the case")
                                                                      : tr("Copy as a test"));
  explore_->setEnabled(shown && kataOf(*model_.story()) != nullptr);
}

QString PracticePage::advice() const {
  const SharedStory& story = model_.story();
  if (model_.problem()) {
    return tr("Mend this, and then save a file or press Run.");
  }
  if (picked_) {
    return tr("This is what that save changed. Esc returns to the light.");
  }
  if (model_.state() == PracticeState::Unapproved) {
    return tr("Nothing is watched until you agree to the commands. Press Run to see them.");
  }
  if (!story) {
    return model_.state() == PracticeState::Watching ? tr("Press Run to start.") : QString();
  }
  if (model_.isOutOfDate() && !model_.isRunning()) {
    return tr("The files have changed since this run. Save one, or press Run.");
  }
  const bool isAtHome = model_.folder().startsWith(QDir::homePath() + u'/');
  const QString folder =
      isAtHome ? u'~' + model_.folder().mid(QDir::homePath().size()) : model_.folder();
  return (story->chapterCount() == 1 ? tr("Open %1 in your editor. ").arg(folder) : QString()) +
         adviceOn(*story);
}

QString PracticePage::folderKey() const {
  return QStringLiteral("practice/%1/folder").arg(kata_.info.id);
}

} // namespace katascope
