#include "widgets/story/StoryWidget.h"

#include "widgets/controls/Roles.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/Panel.h"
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
  setStory(story);
}

void StoryWidget::setStory(const std::shared_ptr<const Story>& story) {
  storySlide_ = std::make_shared<StorySlide>(story, scenes_);
  setSlide(storySlide_);
}

StoryLayout StoryWidget::slideLayout() const {
  return storySlide_->layoutIn(rect(), Scale(size()), moment());
}

void StoryWidget::setChapterView(const ChapterView& chapterView) {
  storySlide_ = storySlide_->with(chapterView);
  setSlide(storySlide_);
}

std::optional<StoryWidget::Target> StoryWidget::targetAt(QPointF point) {
  const Scale scale(size());
  const StoryLayout areas = slideLayout();
  const Story& story = storySlide_->story();
  if (storySlide_->comparedScoresAt(moment().step) != nullptr) {
    return std::nullopt;
  }
  if (storySlide_->showsRhythm(moment().step)) {
    const auto step =
        RhythmPicture{story, storySlide_->rhythm(), SlideBands(rect(), scale).body}.stepAt(point,
                                                                                           scale);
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
  if (storySlide_->chapterView().comparedWith || !moment().atRest()) {
    return std::nullopt;
  }
  const auto shown = storySlide_->pictureOf(moment().step);
  const TestList tests(Panel(areas.tests, scale), scale, story, moment().step, shown->focus());
  if (const auto test = tests.testAt(point)) {
    return Target{tr("Show this test's result"),
                  [this, test](Qt::KeyboardModifiers) { emit testPicked(*test); }};
  }
  if (tableOf(story.at(moment().step)) != nullptr && areas.score.contains(point)) {
    return Target{tr("Show or hide the table of mistakes"),
                  [this](Qt::KeyboardModifiers) { emit scorePicked(); }};
  }
  const AnswerTable* table = shown->table();
  const QRectF picture = Panel(areas.pictureOf(story.at(moment().step)), scale).content;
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

void StoryWidget::mouseMoveEvent(QMouseEvent* event) {
  setCursor(targetAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void StoryWidget::mousePressEvent(QMouseEvent* event) {
  if (const auto target = targetAt(event->position());
      target && event->button() == Qt::LeftButton) {
    target->activate(event->modifiers());
  }
}

void StoryWidget::keyPressEvent(QKeyEvent* event) {
  if (const int lines = scrollOf(*event); lines != 0) {
    scrollBy(lines);
  } else {
    StageView::keyPressEvent(event);
  }
}

} // namespace katascope::story
