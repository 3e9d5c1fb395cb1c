#include "app/window/dojo/DojoPage.h"

#include "app/files/Files.h"
#include "app/slides/Boards.h"
#include "app/slides/Stories.h"
#include "app/stories/StoryLibrary.h"
#include "app/window/Progress.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TabRow.h"
#include "widgets/controls/TimerBoxes.h"
#include "widgets/story/StoryWidget.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace katascope {

using story::BoardWidget;
using story::DojoPlace;

DojoPage::DojoPage(Preferences& preferences)
    : ModePage(preferences), views_(new TabRow({tr("Lights"), tr("Scores")})),
      status_(plainLabel({}, Role::Note)), warnings_(plainLabel({}, Role::Warning)),
      faces_(new QStackedWidget), board_(new BoardWidget), scroll_(new QScrollBar),
      timer_(new TimerBoxes) {
  addDojoActions();
  setRole(*views_, Role::Well);
  status_->setMinimumWidth(1);
  warnings_->setMinimumWidth(1);
  scroll_->setAccessibleName(tr("Pairs"));
  faces_->addWidget(Row{grow(board_), scroll_}.widget());
  QPushButton* back = backButton();
  back->disconnect(this);
  setSideColumnShown(false);
  mainColumn().addLayout(Column{
      Row{back, views_, grow(status_), wideButtonFor(open_), wideButtonFor(pin_)}.spacing(10),
      grow(faces_), warnings_,
      Row{timer_, wideButtonFor(live_), Stretch(), wideButtonFor(retrospective_, Role::Primary)}}
                             .spacing(8)
                             .layout());
  setMainControl(board_);

  connect(back, &QPushButton::clicked, this,
          [this] { showsChange() ? closeChange() : emit leaveRequested(); });
  connect(&model_, &DojoModel::changed, this, &DojoPage::showBoard);
  connect(views_, &TabRow::chosen, this, [this](int index) {
    showsScores_ = index == 1;
    closeChange();
    showBoard();
  });
  connect(board_, &BoardWidget::opened, this, &DojoPage::showChange);
  connect(board_, &BoardWidget::viewChanged, this, &DojoPage::refresh);
  connect(scroll_, &QScrollBar::valueChanged, board_, &BoardWidget::scrollTo);
  connect(timer_, &TimerBoxes::edited, this, &DojoPage::liveSlideChanged);
}

DojoPage::DojoPage(const QStringList& paths, Preferences& preferences) : DojoPage(preferences) {
  model_.open(paths);
}

DojoPage::DojoPage(const DojoSpec& spec, Preferences& preferences) : DojoPage(preferences) {
  showsScores_ = spec.showsScores;
  model_.take(spec.stories);
}

void DojoPage::addDojoActions() {
  open_ = addAction(tr("Show the C&hange"), this, &DojoPage::showChange);
  open_->setIconText(tr("Show the change"));
  pin_ = addAction(tr("&Compare with Another Light"), Qt::Key_C, this, &DojoPage::togglePin);
  pin_->setIconText(tr("Compare…"));
  pin_->setCheckable(true);
  retrospective_ = addAction(tr("Make a Re&trospective"), this, &DojoPage::makeRetrospective);
  retrospective_->setIconText(tr("Make a retrospective"));
  live_ = addAction(tr("Show It &Live"), this, &DojoPage::liveShowRequested);
  live_->setIconText(tr("Show it live"));
}

bool DojoPage::showsChange() const {
  return faces_->currentWidget() == change_;
}

std::optional<SlideSpec> DojoPage::stagedSlide() const {
  const story::BoardView& view = board_->view();
  if (!showsChange() || !view.selected) {
    return model_.specs().empty()
               ? std::nullopt
               : std::optional(SlideSpec{.content = boardSpec(), .timer = timer_->timer()});
  }
  SlideSpec spec{model_.specs().at(view.selected->row),
                 StepRange{view.selected->chapter, view.selected->chapter}};
  if (view.pinned && view.pinned != view.selected) {
    spec.view.compared = view.pinned->chapter;
    spec.view.comparedStory = view.pinned->row == view.selected->row
                                  ? std::nullopt
                                  : std::optional(model_.specs().at(view.pinned->row));
  }
  return spec;
}

std::optional<SlideSpec> DojoPage::liveSlide() const {
  return showsChange() ? std::nullopt
                       : std::optional(SlideSpec{.content = boardSpec(), .timer = timer_->timer()});
}

void DojoPage::showSlide(const SlideSpec& spec, std::optional<Step> /*step*/) {
  timer_->setTimer(spec.timer);
}

void DojoPage::showBoard() {
  const story::BoardSlide::Content content = boardOf(boardSpec(), model_.rows());
  dojo_ = content.dojo;
  views_->setCurrent(showsScores_ ? 1 : 0);
  board_->setContent(content);
  if (!board_->view().selected && showsChange()) {
    closeChange();
  }
  const Warnings& warnings = model_.warnings();
  const QString more =
      warnings.size() > 1 ? tr(" %1 files cannot be read.").arg(warnings.size()) : QString();
  warnings_->setText(warnings.empty() ? QString() : wordsOf(warnings.front()).left(300) + more);
  warnings_->setVisible(!warnings.empty());
  emit liveSlideChanged();
}

void DojoPage::refresh() {
  const story::BoardView& view = board_->view();
  const int hidden = dojo_->rowCount() - story::BoardView::mostRows;
  const QSignalBlocker quiet(scroll_);
  scroll_->setRange(0, std::max(0, hidden));
  scroll_->setPageStep(story::BoardView::mostRows);
  scroll_->setValue(view.top);
  scroll_->setVisible(hidden > 0);
  open_->setEnabled(view.selected && !showsChange());
  pin_->setEnabled(view.selected || view.pinned);
  pin_->setChecked(view.pinned.has_value());
  retrospective_->setEnabled(dojo_->rowCount() > 0);
  live_->setEnabled(!showsChange());

  QString words = tr("Click a light, or use the arrow keys and Return, to see its change.");
  if (model_.isOpening()) {
    words = tr("Reading the stories…");
  } else if (showsChange()) {
    words = tr("Left and Right step through this pair's lights. Esc returns to the board.");
  } else if (view.pinned) {
    words = tr("Now choose the light to set beside %1.")
                .arg(QString::fromStdString(dojo_->nameOf(*view.pinned)).left(80));
  }
  status_->setText(words);
}

void DojoPage::showChange() {
  const story::BoardView view = board_->view();
  const DojoPlace place = view.selected.value();
  const auto pinned = view.pinned == place ? std::nullopt : view.pinned;
  using Stories = std::pair<SharedStory, SharedStory>;
  const auto display = [=, this](const Stories& stories) {
    change_->setStory(stories.first);
    change_->setMoment({place.chapter});
    change_->setChapterView({place.chapter,
                             {},
                             pinned ? std::optional(pinned->chapter) : std::nullopt,
                             stories.second});
  };
  const Stories plain{dojo_->at(place.row).story,
                      pinned && pinned->row != place.row ? dojo_->at(pinned->row).story : nullptr};
  if (change_ == nullptr) {
    // Asked each time, since pairs may work on different katas.
    const auto scenes = [this](const Comparison& comparison) {
      const auto own = comparisonScenesOf(change_->story());
      return own ? own(comparison) : nullptr;
    };
    faces_->addWidget(change_ = new story::StoryWidget(plain.first, scenes));
    connect(change_, &story::StoryWidget::chapterPicked, this, [this](Step chapter) {
      board_->select(DojoPlace{board_->view().selected.value().row, chapter});
      showChange();
    });
  }
  display(plain);
  faces_->setCurrentWidget(change_);
  setMainControl(change_);
  change_->setFocus();
  refresh();

  colouring_.start(
      [=](Job& job) -> Result<Stories> {
        const auto coloured = [&](const SharedStory& story, const std::vector<Step>& chapters) {
          auto copy = std::make_shared<story::Story>(*story);
          for (const Step chapter : chapters) {
            colourStory(*copy, job.cancellation(), StepRange{chapter, chapter});
          }
          return copy;
        };
        const Step other = pinned.value_or(place).chapter;
        return Stories{coloured(plain.first, {place.chapter, plain.second ? place.chapter : other}),
                       plain.second ? coloured(plain.second, {other}) : nullptr};
      },
      [=](const Result<Stories>& stories) { display(stories.value_or(plain)); });
}

void DojoPage::closeChange() {
  colouring_.cancel();
  if (showsChange()) {
    faces_->setCurrentIndex(0);
    setMainControl(board_);
    board_->setFocus();
    board_->pin(std::nullopt);
  }
}

void DojoPage::togglePin() {
  const story::BoardView view = board_->view();
  closeChange();
  board_->pin(view.pinned ? std::nullopt : view.selected);
}

void DojoPage::makeRetrospective() {
  writing_.start(
      [spec = boardSpec(), dojo = dojo_](Job& job) { return retrospectiveOf(spec, *dojo, job); },
      [this](const Result<Talk>& talk) {
        talk ? emit talkMade(*talk) : showProblem(this, wordsOf(talk.error()));
      });
  showProgress(writing_, tr("Making the retrospective…"), this);
}

void DojoPage::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const story::BoardView view = board_->view();
  if (showsChange() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
    const auto [row, chapter] = view.selected.value();
    board_->select(DojoPlace{row, dojo_->at(row).story->chapterOf(
                                      key == Qt::Key_Left ? chapter.previous() : chapter.next())});
    showChange();
  } else if (key != Qt::Key_Escape) {
    ModePage::keyPressEvent(event);
  } else if (showsChange()) {
    closeChange();
  } else if (view.pinned || view.selected) {
    view.pinned ? board_->pin(std::nullopt) : board_->select(std::nullopt);
  } else if (!model_.isFollowing()) {
    // A dojo that is under way is not left by one Esc too many.
    emit leaveRequested();
  }
}

} // namespace katascope
