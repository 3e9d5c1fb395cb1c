#include "widgets/story/TestList.h"

#include "widgets/stage/Rects.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/PhaseMark.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

int testColumnsIn(const Story& story, double width, const Scale& scale) {
  const auto isShort = [](const TestResult& test) { return test.name.size() <= 24; };
  const auto hasShortNames = [&](const Chapter& chapter) {
    return std::ranges::all_of(chapter.tests, isShort);
  };
  return width > scale.font(28) * 24 && std::ranges::all_of(story.chapters, hasShortNames) ? 2 : 1;
}

QString tallyOf(const std::vector<TestResult>& tests) {
  const auto failing = std::ranges::count(tests, false, &TestResult::passed);
  return failing == 0 ? QCoreApplication::translate("Story", "%1 of %1 passing").arg(tests.size())
                      : QCoreApplication::translate("Story", "%1 of %2 failing")
                            .arg(failing)
                            .arg(tests.size());
}

double testPitch(const Scale& scale) {
  return scale.font(28) * 1.32;
}

} // namespace

double TestList::heightFor(const Story& story, double width, const Scale& scale) {
  int most = 1;
  bool drawn = false;
  for (const Chapter& chapter : story.chapters) {
    drawn = drawn || chapter.figure || chapter.score ||
            std::ranges::any_of(chapter.tests,
                                [](const TestResult& test) { return test.outcome.has_value(); });
    most = std::max(most, static_cast<int>(chapter.tests.size()));
  }
  const Panel empty(QRectF(0, 0, width, 0), scale);
  const int columns = testColumnsIn(story, empty.content.width(), scale);
  const int needed = (most + columns - 1) / columns;
  // A message needs less room than a picture.
  const int room = (columns == 1 ? 4 : 3) + (drawn ? 0 : 6);
  return std::min(needed, room) * testPitch(scale) - empty.content.height();
}

double TestList::wholeHeightFor(const Story& story, Step step, double width, const Scale& scale) {
  const Panel empty(QRectF(0, 0, width, 0), scale);
  const auto count = static_cast<double>(story.at(step).tests.size());
  return std::ceil(count / testColumnsIn(story, empty.content.width(), scale)) * testPitch(scale) +
         empty.trim();
}

TestList::TestList(const Panel& panel, const Scale& scale, const Story& story, Step step,
                   std::optional<int> focus)
    : panel_(panel), chapter_(story.at(step)), results_(story.at(step).tests),
      isNew_(newTestsAt(story, step)), focus_(focus),
      rows_(std::max(1, static_cast<int>(0.1 + panel.content.height() / testPitch(scale)))),
      columns_(testColumnsIn(story, panel.content.width(), scale)),
      end_(static_cast<int>(results_.size())) {
  if (const int room = rows_ * columns_ - 1; end_ > room + 1) {
    first_ = std::min(end_ - room, focus.value_or(end_));
    end_ = first_ + room;
    firstSlot_ = 1;
  }
}

QRectF TestList::slotOf(int index) const {
  const double pitch = panel_.content.height() / rows_;
  const QRectF column = columnOf(panel_.content, index / rows_, columns_, pitch / 2);
  return {column.left(), column.top() + index % rows_ * pitch, column.width(), pitch};
}

std::optional<int> TestList::testAt(QPointF point) const {
  for (int test = first_; test < end_; ++test) {
    if (slotOf(test - first_ + firstSlot_).contains(point)) {
      return test;
    }
  }
  return std::nullopt;
}

void TestList::paintTest(Canvas& canvas, int test) const {
  const Theme& theme = canvas.theme();
  const TestResult& result = results_[test];
  const QRectF slot = slotOf(test - first_ + firstSlot_);
  const bool passed = result.passed;
  if (test == focus_) {
    canvas.box(slot.adjusted(-canvas.px(6), 0, canvas.px(6), 0), theme.raised, canvas.px(7));
  }
  const double side = slot.height();
  paintVerdict(canvas, inset({slot.topLeft(), QSizeF(side, side)}, side * 0.17), passed);
  const QColor calm = isNew_[test] ? theme.text : theme.muted;
  paintName(canvas, slot.adjusted(side * 1.15, 0, 0, 0), shortNameOf(chapter_, result.name),
            {.colour = passed ? calm : theme.bad, .size = canvas.font(28), .bold = isNew_[test]});
}

void TestList::paint(Canvas& canvas) const {
  const Theme& theme = canvas.theme();
  const auto passes = [](const TestResult& result) { return result.passed; };
  const auto all = std::ssize(results_);
  const auto passed = std::ranges::count_if(results_, passes);
  panel_.paintHeading(canvas, QCoreApplication::translate("Story", "Tests"), tallyOf(results_),
                      passed == all ? theme.good : theme.bad);
  if (firstSlot_ > 0) {
    const auto listed = std::count_if(results_.begin() + first_, results_.begin() + end_, passes);
    canvas.text(slotOf(0),
                QCoreApplication::translate("Story", "%1 more, %2 passing")
                    .arg(all - (end_ - first_))
                    .arg(passed - listed),
                {.colour = theme.muted, .size = canvas.font(28), .align = atLeft});
  }
  for (int test = first_; test < end_; ++test) {
    paintTest(canvas, test);
  }
}

void paintTestLine(Canvas& canvas, QRectF line, const Story& story, Step step,
                   std::optional<int> focus) {
  const Theme& theme = canvas.theme();
  const Chapter& chapter = story.at(step);
  TextStyle style{.colour = theme.text,
                  .size = canvas.font(28),
                  .bold = true,
                  .align = atRight,
                  .overflow = Overflow::Elide};
  QRectF counts = canvas.scale().isUpright() ? takeBottom(line, line.height() / 2) : line;
  const auto count = [&](const QString& words, const QColor& colour) {
    style.colour = colour;
    counts.setRight(canvas.text(counts, words, style).left() - style.size * 1.2);
  };
  if (const auto score = scoreShownOf(chapter)) {
    count(QString::fromStdString(scoreText(*score, story.scoreUnit)),
          score->isWhole() ? theme.good : theme.text);
  }
  if (chapter.tests.empty()) {
    return;
  }
  count(tallyOf(chapter.tests),
        std::ranges::all_of(chapter.tests, &TestResult::passed) ? theme.good : theme.bad);
  const TestResult& test = chapter.tests.at(focus.value_or(focusAt(story, step).value()));
  line.setRight(canvas.scale().isUpright() ? line.right() : counts.right());
  paintVerdict(canvas,
               centredAt({line.left() + style.size * 0.45, line.center().y()},
                         QSizeF(style.size, style.size) * 0.9),
               test.passed);
  style.colour = test.passed ? theme.text : theme.bad;
  paintName(canvas, line.adjusted(style.size * 1.4, 0, 0, 0), shortNameOf(chapter, test.name),
            style);
}

} // namespace katascope::story
