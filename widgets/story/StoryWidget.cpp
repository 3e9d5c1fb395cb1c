#include "widgets/story/StoryWidget.h"

#include "widgets/controls/Roles.h"
#include "widgets/stage/Panel.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/TestList.h"
#include "widgets/story/Timeline.h"
#include "widgets/story/pictures/RhythmPicture.h"
#include "widgets/story/pictures/TablePicture.h"

#include <QMouseEvent>
#include <QToolTip>

namespace katascope::story {
namespace {

/// How many lines a key scrolls the code, if it does.
int scrollOf(const QKeyEvent& event) {
  const bool plain = (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
  return plain ? (event.key() == Qt::Key_Down ? 3 : 0) - (event.key() == Qt::Key_Up ? 3 : 0) : 0;
}

} // namespace

StoryWidget::StoryWidget(const std::shared_ptr<const Story>& story, ComparisonScenes scenes,
                         QWidget* parent)
    : StageView(parent), scenes_(std::move(scenes)) {
  setMouseTracking(true);
  connect(this, &StageView::stepShown, this, [this](Step step) {
    select(std::nullopt);
    if (storySlide_->isTurned()) {
      storySlide_ = storySlide_->turnedTo(step, 0);
      setSlide(storySlide_);
    }
  });
  setStory(story);
}

void StoryWidget::setStory(const std::shared_ptr<const Story>& story) {
  select(std::nullopt);
  storySlide_ = std::make_shared<StorySlide>(story, scenes_);
  setSlide(storySlide_);
}

StoryLayout StoryWidget::slideLayout() const {
  return storySlide_->layoutIn(rect(), Scale(size()), moment().step);
}

void StoryWidget::hideLightsToCome() {
  storySlide_ = storySlide_->withoutLightsToCome();
  setSlide(storySlide_);
}

void StoryWidget::setChapterView(const ChapterView& chapterView) {
  storySlide_ = storySlide_->with(chapterView);
  setSlide(storySlide_);
}

std::optional<StoryWidget::Target> StoryWidget::targetAt(QPointF point) {
  const Scale scale(size());
  const StoryLayout areas = slideLayout();
  const Story& story = storySlide_->story();
  if (storySlide_->showsRhythm(moment().step)) {
    const auto step = storySlide_->rhythmIn(rect(), scale).stepAt(point, scale);
    return step ? std::optional(
                      Target{headingOf(story, *step),
                             [this, step](Qt::KeyboardModifiers) { emit chapterPicked(*step); }})
                : std::nullopt;
  }
  if (const auto step = Timeline{story, areas.timeline, moment()}.stepAt(point)) {
    return Target{
        tr("%1\nShift-click to compare.")
            .arg((nameOf(story.at(*step).phase) + u' ' + headingOf(story, *step)).trimmed()),
        [this, step](Qt::KeyboardModifiers keys) {
          emit keys.testFlag(Qt::ShiftModifier) ? comparisonPicked(*step) : chapterPicked(*step);
        }};
  }
  if (storySlide_->headingIn(areas, moment()).pageLabel(scale).contains(point)) {
    return Target{tr("Turn to this chapter's next page"), [this](Qt::KeyboardModifiers) {
                    if (!turnBy(1)) {
                      turnBy(-storySlide_->pageAt(moment().step));
                    }
                  }};
  }
  if (storySlide_->chapterView().comparedWith || !moment().atRest()) {
    return std::nullopt;
  }
  const ChapterPicture& shown = storySlide_->pictureOf(moment().step);
  const TestList tests(Panel(areas.tests, scale), scale, story, moment().step, shown.focus());
  if (const auto test = areas.tests.contains(point) ? tests.testAt(point) : std::nullopt) {
    return Target{tr("Show this test's result"),
                  [this, test](Qt::KeyboardModifiers) { emit testPicked(*test); }};
  }
  if (tableOf(story.at(moment().step)) != nullptr && areas.score.contains(point)) {
    return Target{tr("Show or hide the table of mistakes"),
                  [this](Qt::KeyboardModifiers) { emit scorePicked(); }};
  }
  const AnswerTable* table = shown.table();
  const QRectF picture = Panel(areas.picture, scale).content;
  if (const auto place = table ? TablePicture(*table, picture).placeAt(point) : std::nullopt) {
    return Target{tr("%1. Click to try one.").arg(describe(*table, *place)),
                  [this, input = table->at(*place).example](Qt::KeyboardModifiers) {
                    emit inputPicked(input);
                  }};
  }
  return std::nullopt;
}

bool StoryWidget::event(QEvent* event) {
  if (event->type() == QEvent::ToolTip) {
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto target = targetAt(help->pos());
    QToolTip::showText(help->globalPos(), target ? plainToolTip(target->tip) : QString(), this);
    return true;
  }
  if (event->type() == QEvent::ShortcutOverride && scrollOf(*static_cast<QKeyEvent*>(event)) != 0) {
    event->accept();
    return true;
  }
  return StageView::event(event);
}

const TextLog::SourceLine* StoryWidget::lineAt(QPointF point) const {
  const auto& lines = paintedText().sourceLines;
  const auto found = std::ranges::find_if(
      lines, [&](const TextLog::SourceLine& line) { return line.bounds.contains(point); });
  return found == lines.end() || storySlide_->chapterView().comparedWith ? nullptr : &*found;
}

void StoryWidget::select(std::optional<Selection> selection) {
  if (selection || selection_) {
    selection_ = std::move(selection);
    update();
  }
}

void StoryWidget::moveSelection(int way, bool extends) {
  const auto& lines = paintedText().sourceLines;
  if (lines.empty() || storySlide_->chapterView().comparedWith) {
    return;
  }
  const auto isHead = [this](const TextLog::SourceLine& line) {
    return selection_ && line.file == selection_->file && line.number == selection_->head;
  };
  const auto head = std::ranges::find_if(lines, isHead) - lines.begin();
  const bool goesOn = head < std::ssize(lines);
  const TextLog::SourceLine line =
      lines[goesOn ? std::clamp<std::ptrdiff_t>(head + way, 0, std::ssize(lines) - 1) : 0];
  const Selection before = selection_.value_or(Selection());
  select(Selection{line.file,
                   goesOn && extends && before.file == line.file ? before.anchor : line.number,
                   line.number});
}

bool StoryWidget::turnBy(int pages) {
  const Step step = moment().step;
  const int page = storySlide_->pageAt(step) + pages;
  if (page < 0 || page >= storySlide_->pagesOf(step)) {
    return false;
  }
  storySlide_ = storySlide_->turnedTo(step, page);
  setSlide(storySlide_);
  return true;
}

void StoryWidget::mouseMoveEvent(QMouseEvent* event) {
  const TextLog::SourceLine* line = lineAt(event->position());
  if (line != nullptr && selection_ && selection_->file == line->file &&
      event->buttons().testFlag(Qt::LeftButton)) {
    select(Selection{line->file, selection_->anchor, line->number});
  }
  const Qt::CursorShape elsewhere = line != nullptr ? Qt::IBeamCursor : Qt::ArrowCursor;
  setCursor(targetAt(event->position()) ? Qt::PointingHandCursor : elsewhere);
}

void StoryWidget::mousePressEvent(QMouseEvent* event) {
  const TextLog::SourceLine* line = lineAt(event->position());
  if (event->button() != Qt::LeftButton && (selection_ || line == nullptr)) {
    return;
  }
  if (const auto target = targetAt(event->position())) {
    target->activate(event->modifiers());
  } else if (line != nullptr) {
    const Selection before = selection_.value_or(Selection());
    const bool extends =
        event->modifiers().testFlag(Qt::ShiftModifier) && before.file == line->file;
    select(Selection{line->file, extends ? before.anchor : line->number, line->number});
  } else {
    select(std::nullopt);
  }
}

void StoryWidget::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
  const int pages = (key == Qt::Key_Right || key == Qt::Key_PageDown ? 1 : 0) -
                    (key == Qt::Key_Left || key == Qt::Key_PageUp ? 1 : 0);
  if ((key == Qt::Key_Up || key == Qt::Key_Down) && (extends || selection_)) {
    moveSelection(key == Qt::Key_Down ? 1 : -1, extends);
  } else if (const int lines = scrollOf(*event); lines != 0) {
    scrollBy(lines);
  } else if (key == Qt::Key_Escape && selection_) {
    select(std::nullopt);
  } else if (pages == 0 || !turnBy(pages)) {
    StageView::keyPressEvent(event);
  }
}

void StoryWidget::paintEvent(QPaintEvent* event) {
  StageView::paintEvent(event);
  QPainter painter(this);
  for (const TextLog::SourceLine& line : paintedText().sourceLines) {
    if (selection_ && selection_->file == line.file && selection_->lines().contains(line.number)) {
      painter.fillRect(line.bounds, faded(theme().doneText, 0.28));
    }
  }
}

} // namespace katascope::story
