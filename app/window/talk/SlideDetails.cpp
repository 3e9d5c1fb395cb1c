#include "app/window/talk/SlideDetails.h"

#include "app/slides/Thumbnails.h"
#include "app/window/talk/TalkDocument.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TimerBoxes.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace katascope {
namespace {

/// A box that is set to the value it has would lose what is half typed in it.
void showNumber(QSpinBox& box, int least, int most, int value) {
  if (box.minimum() != least || box.maximum() != most || box.value() != value) {
    const QSignalBlocker quiet(box);
    box.setRange(least, most);
    box.setValue(value);
  }
}

} // namespace

SlideDetails::SlideDetails(TalkDocument& document, Thumbnails& thumbnails)
    : document_(document), thumbnails_(thumbnails), range_(new QWidget),
      unit_(plainLabel({}, Role::Heading)), first_(new QSpinBox), last_(new QSpinBox),
      pacing_(new QCheckBox), timer_(new TimerBoxes), notes_(new QPlainTextEdit) {
  first_->setAccessibleName(tr("From"));
  last_->setAccessibleName(tr("To"));
  for (QSpinBox* box : {first_, last_}) {
    box->setKeyboardTracking(false);
    box->setAlignment(Qt::AlignCenter);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(box, &QSpinBox::valueChanged, this, [this, box] { editRange(box); });
  }
  Row{unit_, grow(first_), plainLabel(tr("to"), Role::Heading), grow(last_)}.fill(*range_);

  notes_->setTabChangesFocus(true);
  notes_->setUndoRedoEnabled(false);
  notes_->setPlaceholderText(tr("For the console. An export holds them only if you ask."));
  notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  notes_->setMinimumHeight(64);
  Column{range_, pacing_, timer_, grow(Field{tr("Notes"), notes_})}.fill(*this);

  connect(timer_, &TimerBoxes::edited, this, [this] {
    TalkSlide slide = *document_.current();
    slide.spec.timer = timer_->timer();
    document_.replace(document_.currentRow(), slide, tr("Change Timer"),
                      TalkDocument::Field::Timer);
  });
  connect(pacing_, &QCheckBox::clicked, this, &SlideDetails::editPacing);
  connect(notes_, &QPlainTextEdit::textChanged, this, &SlideDetails::editNotes);
  connect(&document, &TalkDocument::changed, this, &SlideDetails::showSlide);
  connect(&thumbnails, &Thumbnails::dataChanged, this, &SlideDetails::showRange);
  showSlide();
}

void SlideDetails::showSlide() {
  const TalkSlide* slide = document_.current();
  const bool isText = slide != nullptr && slide->spec.isText();
  setEnabled(slide != nullptr);
  const bool mayBeTimed = slide != nullptr && slide->spec.canHaveTimer();
  range_->setVisible(slide != nullptr && !mayBeTimed);
  pacing_->setVisible(isText || !mayBeTimed);
  timer_->setVisible(mayBeTimed);
  timer_->setTimer(mayBeTimed ? slide->spec.timer : std::nullopt);
  showRange();
  pacing_->setText(isText ? tr("One list item at a time") : tr("Ask before each answer"));
  pacing_->setChecked(slide != nullptr && (slide->spec.asks || slide->spec.reveals));
  if (const QString notes = slide ? slide->spec.notes : QString(); notes != notes_->toPlainText()) {
    const QSignalBlocker quiet(notes_);
    notes_->setPlainText(notes);
    if (notes_->hasFocus()) {
      notes_->moveCursor(QTextCursor::End);
    }
  }
}

void SlideDetails::showRange() {
  const TalkSlide* slide = document_.current();
  if (!slide) {
    return;
  }
  const int count =
      thumbnails_.index(document_.currentRow(), 0).data(Thumbnails::StepCountRole).toInt();
  const StepRange range = slide->spec.range.value_or(StepRange{{}, Step(count).previous()});
  const int base = firstNumberOf(slide->spec);
  const int most = std::max(count - 1, range.last.index) + base;
  unit_->setText(base == 0 ? tr("Steps") : tr("Chapters"));
  showNumber(*first_, base, most, range.first.index + base);
  showNumber(*last_, base, most, range.last.index + base);
  range_->setEnabled(count > 0);
}

void SlideDetails::editRange(const QSpinBox* edited) {
  TalkSlide slide = *document_.current();
  const int base = firstNumberOf(slide.spec);
  const auto before = slide.spec.range;
  // The end that was not edited gives way, so the two never cross.
  slide.spec.range = {Step(std::min(first_->value(), edited->value()) - base),
                      Step(std::max(last_->value(), edited->value()) - base)};
  // A picture that was chosen belongs to the first chapter.
  if (before.value_or(StepRange()).first != slide.spec.range->first &&
      slide.spec.view.picture != StoryView::Picture::Rhythm) {
    slide.spec.view = {.compared = slide.spec.view.compared,
                       .comparedStory = slide.spec.view.comparedStory};
  }
  document_.replace(document_.currentRow(), slide, tr("Change Range"), TalkDocument::Field::Range);
}

void SlideDetails::editPacing(bool isPaced) {
  TalkSlide slide = *document_.current();
  const bool isText = slide.spec.isText();
  (isText ? slide.spec.reveals : slide.spec.asks) = isPaced;
  if (!document_.replace(document_.currentRow(), slide,
                         isText ? tr("Change Reveal") : tr("Change Ask"))) {
    showSlide();
  }
}

void SlideDetails::editNotes() {
  if (const TalkSlide* current = document_.current()) {
    TalkSlide slide = *current;
    slide.spec.notes = notes_->toPlainText();
    document_.replace(document_.currentRow(), slide, tr("Edit Notes"), TalkDocument::Field::Notes);
  }
}

} // namespace katascope
