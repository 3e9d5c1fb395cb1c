#include "widgets/story/TestList.h"

#include "widgets/stage/Motion.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

constexpr int testColumns = 2;

double testPitch(const Scale& scale) {
  return scale.font(22) * 1.36;
}

} // namespace

double TestList::heightFor(const Story& story, const Scale& scale) {
  std::size_t most = 1;
  for (const Chapter& chapter : story.chapters) {
    most = std::max(most, chapter.tests.size());
  }
  // A list that has to leave some out anyway may as well leave more room for the picture.
  const std::size_t rows = most <= 12 ? (most + 1) / testColumns : 5;
  const Panel empty(QRectF(), scale);
  return static_cast<double>(rows) * testPitch(scale) - empty.content.height();
}

TestList::TestList(const Panel& panel, const Scale& scale, const std::vector<TestResult>& results,
                   std::optional<int> focus)
    : panel_(panel), results_(results), focus_(focus),
      rows_(std::max(1, qRound(panel.content.height() / testPitch(scale)))),
      end_(static_cast<int>(results.size())) {
  if (const int room = rows_ * testColumns - 1; end_ > room + 1) {
    first_ = std::min(end_ - room, focus.value_or(end_));
    end_ = first_ + room;
    firstSlot_ = 1;
  }
}

QRectF TestList::slotOf(int index) const {
  const double pitch = panel_.content.height() / rows_;
  const QRectF column = columnOf(panel_.content, index / rows_, testColumns, pitch / 2);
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
  const bool passed = result.outcome.passed();
  if (test == focus_) {
    canvas.box(slot.adjusted(-canvas.px(6), 0, canvas.px(6), 0), theme.raised, canvas.px(7));
  }
  const double side = slot.height();
  paintVerdict(canvas, inset({slot.topLeft(), QSizeF(side, side)}, side * 0.17), passed);
  const QColor calm = result.isNew ? theme.text : theme.muted;
  canvas.text(slot.adjusted(side * 1.15, 0, 0, 0), QString::fromStdString(result.name),
              {.colour = passed ? calm : theme.bad,
               .size = canvas.font(22),
               .bold = result.isNew,
               .align = atLeft});
}

void TestList::paint(Canvas& canvas) const {
  const Theme& theme = canvas.theme();
  const auto passes = [](const TestResult& result) { return result.outcome.passed(); };
  const auto all = std::ssize(results_);
  const auto passed = std::ranges::count_if(results_, passes);
  panel_.paint(
      canvas, QCoreApplication::translate("Story", "Tests"),
      passed == all
          ? QCoreApplication::translate("Story", "%1 of %1 passing").arg(all)
          : QCoreApplication::translate("Story", "%1 of %2 failing").arg(all - passed).arg(all),
      passed == all ? theme.good : theme.bad);
  if (firstSlot_ > 0) {
    const auto listed = std::count_if(results_.begin() + first_, results_.begin() + end_, passes);
    canvas.text(slotOf(0),
                QCoreApplication::translate("Story", "%1 more, %2 passing")
                    .arg(all - (end_ - first_))
                    .arg(passed - listed),
                {.colour = theme.muted, .size = canvas.font(22), .align = atLeft});
  }
  for (int test = first_; test < end_; ++test) {
    paintTest(canvas, test);
  }
}

} // namespace katascope::story
