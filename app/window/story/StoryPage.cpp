#include "app/window/story/StoryPage.h"

#include "app/input/StoryPanel.h"
#include "app/input/TrialBox.h"
#include "app/slides/Stories.h"
#include "app/slides/StoryParts.h"
#include "app/window/challenge/ChallengePage.h"
#include "app/window/practice/NewPracticeDialog.h"
#include "app/window/story/DirectionBar.h"
#include "app/window/trace/TracePage.h"
#include "core/kata/Text.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Question.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TransportBar.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace katascope {

using story::StoryModel;

namespace {

/// The kata's own first, then those that have no kata.
QStringList storiesFor(const Kata& kata) {
  QStringList names = storiesByKata();
  names.removeIf([&](const QString& name) {
    const Kata* own = kataOf(*storyOf({name}).value());
    return own != nullptr && own != &kata;
  });
  return names;
}

/// The library's are known by road and language, and a user's by title.
QString labelOf(const StorySpec& spec) {
  const SharedStory story = storyOf(spec).value();
  return QString::fromStdString(spec.opened || story->road.empty() || story->language.empty()
                                    ? story->title
                                    : story->road + " · " + story->language)
      .left(200)
      .simplified();
}

} // namespace

ModePage* StoryPage::create(const Kata& kata, Preferences& preferences) {
  const QStringList names = storiesFor(kata);
  if (names.isEmpty()) {
    return new EmptyPage(tr("This kata has no story."), preferences);
  }
  return new StoryPage({names.front()}, kata, preferences);
}

StoryPage::StoryPage(const StorySpec& spec, const Kata& kata, Preferences& preferences,
                     const std::optional<StorySpec>& usersOwn)
    : ModePage(preferences), spec_(spec), usersOwn_(spec.opened ? spec : usersOwn) {
  const StoryParts parts = assembleStory(spec, this);
  model_ = parts.model;
  offerOtherStories(kata);
  addButtons();
  auto* panel = new StoryPanel(*model_, std::min(kata.info.inputLines, 2));
  sideColumn().addWidget(panel);
  QAction* trace = addAction(tr("Step T&hrough It"), Qt::Key_F11, this, &StoryPage::stepThrough);
  trace->setIconText(tr("Step through it"));
  trace->setEnabled(subjectOf(storyOf(spec).value(), Step(), findKataInfo).has_value());
  if (trace->isEnabled()) {
    sideColumn().addWidget(wideButtonFor(trace));
  }
  QAction* challenge =
      addAction(tr("Show the C&hallenge"), Qt::Key_F9, this, &StoryPage::showChallenge);
  challenge->setIconText(tr("Tests, challenged"));
  challenge->setEnabled(model_->story().lastChallenged().has_value());
  if (challenge->isEnabled()) {
    sideColumn().addWidget(wideButtonFor(challenge));
  }
  QAction* roads = addAction(tr("&Scores of the Roads"), Qt::Key_S, this, [this] {
    emit slideRequested({DojoSpec{roadsBeside(spec_), true}}, std::nullopt);
  });
  roads->setIconText(tr("Scores of the roads"));
  roads->setEnabled(!roadsBeside(spec).empty());
  if (roads->isEnabled()) {
    sideColumn().addWidget(wideButtonFor(roads));
  }
  addNotes();
  sideColumn().addStretch();
  auto* directing = new DirectionBar(*model_, *parts.widget);
  directing_ = directing;
  connect(directing, &DirectionBar::directed, this, &StoryPage::directed);
  connect(directing, &DirectionBar::noticed, this, &StoryPage::noticed);
  setStage(parts.widget, model_->playback(), directing)
      ->setPositionWords([this](Step step, Step /*last*/) {
        const story::Story& story = model_->story();
        return story.isClosing(step)
                   ? tr("The rhythm")
                   : tr("Chapter %1 of %2").arg(step.index + 1).arg(story.chapterCount());
      });

  addAction(tr("&Copy Code"), QKeySequence::Copy, this, &StoryPage::copyCode);
  addAction(tr("Try &It"), Qt::CTRL | Qt::Key_L, &panel->trialBox(), &TrialBox::edit);
  addAction(tr("Compare with the Code &Before"), Qt::Key_C, this, &StoryPage::toggleComparison);
  addAction(tr("&Table of Mistakes"), Qt::Key_M, model_, &StoryModel::toggleTable);
  addAction(tr("&Rhythm of the Story"), Qt::Key_R, this,
            [this] { model_->toggle(story::ChapterView::RhythmChart{}); });
  addAction(tr("Carry O&n from This Chapter…"), this, [this, &kata] { carryOn(kata); });
  addActions(directing->actions());
  model_->playback().seek(Step(spec.opened ? 0 : QSettings().value(chapterKey()).toInt()));
}

void StoryPage::addNotes() {
  notes_ = plainLabel({});
  notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  notes_->setFocusPolicy(Qt::NoFocus);
  // A long word of a user's must not widen the column.
  notes_->setMinimumWidth(1);
  sideColumn().addWidget(
      Column{Space{8}, plainLabel(tr("For the presenter"), Role::Heading), notes_}.widget());
  connect(model_, &StoryModel::chapterChanged, this, &StoryPage::showNotes);
}

void StoryPage::showNotes() {
  notes_->setText(notesOf(model_->story(), model_->chapterView().step).left(4000));
  notes_->parentWidget()->setVisible(isTalkOpen_ && !notes_->text().isEmpty());
}

void StoryPage::setTalkOpen(bool open) {
  isTalkOpen_ = open;
  directing_->setVisible(open || spec_.opened);
  showNotes();
}

void StoryPage::addButtons() {
  auto* edit = new QAction(spec_.opened ? tr("Edit") : tr("Edit a copy"), this);
  auto* record = new QAction(tr("Record…"), this);
  record->setIconText(record->text());
  connect(edit, &QAction::triggered, this, &StoryPage::editRequested);
  connect(record, &QAction::triggered, this, &StoryPage::recordRequested);
  sideColumn().addLayout(buttonRow({edit, record}));
}

void StoryPage::offerOtherStories(const Kata& kata) {
  names_ = storiesFor(kata);
  stories_ = new ChoiceBox;
  for (const QString& name : std::as_const(names_)) {
    stories_->addItem(labelOf({name}));
  }
  if (usersOwn_) {
    stories_->addItem(labelOf(*usersOwn_));
  }
  stories_->setCurrentIndex(
      static_cast<int>(spec_.opened ? names_.size() : names_.indexOf(spec_.story)));
  connect(stories_, &QComboBox::activated, this,
          [this](int index) { emit slideRequested({offeredAt(index)}, std::nullopt); });
  addField(sideColumn(), tr("Story"), stories_);
}

StorySpec StoryPage::offeredAt(int index) const {
  return index < names_.size() ? StorySpec{names_[index]} : usersOwn_.value();
}

// The chapter on the stage has been seen, so the questions start after it, or else at the start.
Result<AskPanel::Source> StoryPage::askSource() const {
  const story::Story& story = model_->story();
  const Step shown = model_->chapterView().step;
  const StepRange range{shown == Step() || story.isClosing(shown.next()) ? Step() : shown.next(),
                        story.lastChapter()};
  return AskPanel::Source{[spec = spec_, range] { return buildStorySlide(spec, range).value(); },
                          stories_->count() > 1 ? tr("Another story") : tr("Once more")};
}

void StoryPage::askAfresh() {
  emit slideRequested(
      {.content = offeredAt((stories_->currentIndex() + 1) % stories_->count()), .asks = true},
      std::nullopt);
}

void StoryPage::replaceStory(const SharedStory& before, const StorySpec& edited, Step step) {
  if (!usersOwn_ || usersOwn_->opened != before) {
    return;
  }
  usersOwn_ = edited;
  stories_->setItemText(stories_->count() - 1, labelOf(edited));
  if (spec_.opened) {
    setAsking(false);
    spec_ = edited;
    model_->setStory(edited.opened, step);
  }
}

std::optional<SlideSpec> StoryPage::stagedSlide() const {
  const story::ChapterView& shown = model_->chapterView();
  SlideSpec spec{.content = spec_, .view = viewOf(model_->story(), shown, model_->input())};
  spec.view.comparedStory = shown.comparedStory ? comparedStory_ : std::nullopt;
  spec.range =
      spec.view == StoryView() ? std::nullopt : std::optional(StepRange{shown.step, shown.step});
  return spec;
}

void StoryPage::showSlide(const SlideSpec& spec, std::optional<Step> step) {
  setAsking(false);
  model_->show({});
  model_->playback().seek(step.value_or(spec.range ? spec.range->first : Step()));
  comparedStory_ = spec.view.comparedStory;
  if (!spec.view.input.isEmpty()) {
    model_->tryOn(spec.view.input.toStdString());
  } else if (const auto shown =
                 chapterViewOf(model_->story(), model_->playback().step(), spec.view)) {
    model_->showView(*shown);
  }
  setAsking(spec.asks && !step);
}

void StoryPage::store() {
  if (!spec_.opened) {
    QSettings().setValue(chapterKey(), model_->chapterView().step.index);
  }
}

QString StoryPage::chapterKey() const {
  return QStringLiteral("story/%1/step").arg(spec_.story);
}

void StoryPage::toggleComparison() {
  const story::ChapterView& chapterView = model_->chapterView();
  Step before = chapterView.step;
  const auto codeAt = [this](Step step) {
    story::Files files = filesAt(model_->story(), step);
    std::erase_if(
        files, [this](const auto& file) { return story::isTestFile(model_->story(), file.first); });
    return files;
  };
  while (before.index > 0 && codeAt(before) == codeAt(chapterView.step)) {
    before = before.previous();
  }
  if (before == chapterView.step && !chapterView.comparedWith) {
    emit noticed(tr("There is no code before the first chapter"));
    return;
  }
  model_->compareWith(chapterView.comparedWith ? std::nullopt : std::optional(before));
}

void StoryPage::stepThrough() {
  const SharedStory story = storyOf(spec_).value();
  const story::Commands commands = story->commands.value_or(story::Commands());
  if (agreed_ == commands) {
    const Step chapter = story->chapterOf(model_->chapterView().step);
    const auto& wrong = story->at(chapter).counterexample;
    auto* page = new TracePage(subjectOf(story, chapter, findKataInfo).value(), preferences());
    emit visitRequested(page);
    page->run(wrong ? std::optional(wrong->comparison.input) : std::nullopt);
    return;
  }
  const std::string lines =
      withVisibleControls(trim(commands.build + '\n' + commands.solve + '\n' + commands.serve));
  QMessageBox* question = askAbout(
      this,
      tr("To step through it, Katascope runs the story's code with your rights, by these commands. "
         "Agree only if you trust where it came from.\n\n%1")
          .arg(QString::fromStdString(lines)));
  connect(
      question->addButton(tr("Run it"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
      [this, commands] {
        agreed_ = commands;
        stepThrough();
      },
      Qt::QueuedConnection);
  question->setDefaultButton(QMessageBox::Cancel);
  question->open();
}

void StoryPage::showChallenge() {
  const Step shown = model_->story().chapterOf(model_->chapterView().step);
  if (model_->story().lastChallenged()) {
    emit visitRequested(new ChallengePage(
        {spec_, model_->story().at(shown).challenge ? shown : ChallengeSpec::latest},
        preferences()));
  }
}

void StoryPage::carryOn(const Kata& kata) {
  auto* dialog = new NewPracticeDialog(kata.info, storyOf(spec_).value(),
                                       model_->story().chapterOf(model_->chapterView().step), this);
  connect(dialog, &NewPracticeDialog::made, this,
          [this](const QString& folder, const QString& remark) {
            if (!remark.isEmpty()) {
              emit noticed(remark);
            }
            emit practiceRequested(folder);
          });
  dialog->open();
}

void StoryPage::copyCode() {
  std::string code;
  const story::Files files = filesAt(model_->story(), model_->chapterView().step);
  for (const bool tests : {false, true}) {
    for (const auto& [name, file] : files) {
      if (story::isTestFile(model_->story(), name) == tests) {
        code += (code.empty() ? "" : "\n") + join(file->lines, "\n") + '\n';
      }
    }
  }
  QGuiApplication::clipboard()->setText(QString::fromStdString(code));
  emit noticed(tr("Code copied"));
}

} // namespace katascope
