#include "widgets/story/pictures/RhythmPicture.h"

#include "core/story/review/Times.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/PhaseMark.h"
#include "widgets/story/Timeline.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

/// A row that the story has nothing for is empty.
struct RhythmLayout {
  QRectF panel;
  QRectF findings;
  QRectF lights;
  QRectF minutes;
  QRectF lines;
  QRectF tests;
  QRectF score;
  QRectF mistakes;
  QRectF axis;

  RhythmLayout(const Story& story, const Rhythm& rhythm, const QRectF& area, const Scale& scale)
      : panel(area) {
    const bool lit = std::ranges::any_of(
        story.chapters, [](const Chapter& one) { return one.phase != Phase::Unknown; });
    const bool tested = story.hasTests();
    const bool scored = story.hasScores();
    const bool challenged = std::ranges::any_of(story.chapters, [](const Chapter& one) {
      return one.challenge && !one.challenge->mistakes.empty();
    });
    findings =
        takeBottom(panel, scale.font(28) * (scale.isUpright() && lit ? 14.5 : 4.6), scale.px(16));
    const bool timed = !rhythm.times.empty() && rhythm.times.back() > 0;
    QRectF rest = panel.adjusted(scale.font(28) * 9.5, scale.px(20), -scale.px(36), -scale.px(8));
    axis = takeBottom(rest, scale.font(28) * 1.5);
    const double gap = scale.px(26);
    lights = lit ? takeTop(rest, scale.px(70), gap) : QRectF();
    const int rows =
        1 + (timed ? 1 : 0) + (tested ? 1 : 0) + (scored ? 1 : 0) + (challenged ? 1 : 0);
    const double height = (rest.height() + gap) / rows - gap;
    minutes = timed ? takeTop(rest, height, gap) : QRectF();
    lines = takeTop(rest, height, gap);
    tests = tested ? takeTop(rest, height, gap) : QRectF();
    score = scored ? takeTop(rest, height, gap) : QRectF();
    mistakes = challenged ? takeTop(rest, height, gap) : QRectF();
  }
};

class RhythmPainter {
  Q_DECLARE_TR_FUNCTIONS(RhythmPicture)

public:
  RhythmPainter(Canvas& canvas, const RhythmPicture& picture, double fraction)
      : canvas_(canvas), theme_(canvas.theme()), story_(picture.story), rhythm_(picture.rhythm),
        layout_(story_, rhythm_, picture.area, canvas.scale()), count_(story_.chapterCount()),
        grown_(during(fraction, 0.15, 0.55)), marked_(during(fraction, 0.65, 0.8)) {}

  void paint() {
    canvas_.box(layout_.panel, theme_.panel, canvas_.px(14));
    paintLights();
    paintMinutes();
    paintLines();
    paintTests();
    paintScores();
    paintMistakes();
    paintAxis();
    canvas_.withOpacity(marked_, [this] {
      paintLargestStep();
      paintLongestRed();
      paintNeverFailed();
    });
  }

private:
  QRectF slotOf(const QRectF& row, int index) const {
    const double pitch = row.width() / count_;
    const double width = std::min(pitch * (pitch > canvas_.px(5) ? 0.76 : 1), canvas_.px(90));
    return {row.left() + (index + 0.5) * pitch - width / 2, row.top(), width, row.height()};
  }

  /// From one share of the row's height to another.
  QRectF barOf(const QRectF& row, int index, double from, double to) const {
    const QRectF slot = slotOf(row, index);
    return {slot.left(), slot.bottom() - slot.height() * to * grown_, slot.width(),
            slot.height() * (to - from) * grown_};
  }

  TextStyle small(const QColor& colour, bool bold = false) const {
    return {.colour = colour,
            .size = canvas_.font(28),
            .bold = bold,
            .align = atLeft,
            .overflow = Overflow::Elide};
  }

  void paintLabel(const QRectF& row, const QString& name, const QString& extent = {}) {
    const double line = canvas_.font(28) * 1.15;
    const double left = layout_.panel.left() + canvas_.px(20);
    const QRectF label(left, row.center().y() - line * (extent.isEmpty() ? 0.5 : 1),
                       row.left() - left - canvas_.px(20), line);
    canvas_.text(label, name, small(theme_.text, true));
    canvas_.text(label.translated(0, line), extent, small(theme_.muted));
    if (!extent.isEmpty()) {
      canvas_.polyline({row.bottomLeft(), row.bottomRight()}, theme_.outline, canvas_.px(2));
    }
  }

  void paintLights() {
    const QRectF& row = layout_.lights;
    if (row.isEmpty()) {
      return;
    }
    paintLabel(row, tr("Lights"));
    const double side = std::min(slotOf(row, 0).width(), canvas_.px(44));
    if (side < canvas_.px(14)) {
      paintPhaseStrip(canvas_, row, story_, story_.chapterCount());
      return;
    }
    for (int index = 0; index < count_; ++index) {
      paintPhaseMark(canvas_, centredAt(slotOf(row, index).center(), {side, side}),
                     story_.chapters[index].phase);
    }
  }

  /// The time up to each chapter. A pause would flatten the rest, so its bar is hollow.
  void paintMinutes() {
    if (layout_.minutes.isEmpty()) {
      return;
    }
    const std::vector<double>& times = rhythm_.times;
    const Clock clock(times);
    const auto secondsTo = [&](int index) {
      const bool isPause =
          std::ranges::count(clock.pauses(), times[index], &Clock::Pause::to) > 0 &&
          times[index] > times[index - 1];
      return isPause ? std::nullopt : std::optional(times[index] - times[index - 1]);
    };
    double most = 60;
    for (int index = 1; index < count_; ++index) {
      most = std::max(most, std::ceil(secondsTo(index).value_or(0) / 60) * 60);
    }
    paintLabel(layout_.minutes, tr("Minutes"), tr("0 to %1").arg(most / 60));
    for (int index = 1; index < count_; ++index) {
      if (const auto seconds = secondsTo(index)) {
        canvas_.box(barOf(layout_.minutes, index, 0, *seconds / most), theme_.done, 0);
      } else {
        canvas_.outline(barOf(layout_.minutes, index, 0, 1), theme_.muted, 0, canvas_.px(2));
      }
    }
  }

  /// The first chapter may bring far more, and its bar then stops at the top.
  int mostLines() const {
    return std::max(1, rhythm_.linesChanged.at(rhythm_.largestStep.value_or(Step()).index));
  }

  QRectF linesBar(int index) const {
    return barOf(layout_.lines, index, 0,
                 std::min(1.0, static_cast<double>(rhythm_.linesChanged[index]) / mostLines()));
  }

  void paintLines() {
    paintLabel(layout_.lines, tr("Lines changed"), tr("0 to %1").arg(numberText(mostLines())));
    for (int index = 0; index < count_; ++index) {
      canvas_.box(linesBar(index), index == 0 ? theme_.outline : theme_.done, 0);
    }
  }

  double shareOfTests(std::ptrdiff_t tests) const {
    return static_cast<double>(tests) / static_cast<double>(mostTests_);
  }

  void paintTests() {
    if (layout_.tests.isEmpty()) {
      return;
    }
    for (const Chapter& chapter : story_.chapters) {
      mostTests_ = std::max(mostTests_, std::ssize(chapter.tests));
    }
    paintLabel(layout_.tests, tr("Tests"), tr("0 to %1").arg(numberText(mostTests_)));
    for (int index = 0; index < count_; ++index) {
      const std::vector<TestResult>& tests = story_.chapters[index].tests;
      const double passing = shareOfTests(std::ranges::count_if(tests, &TestResult::passed));
      canvas_.box(barOf(layout_.tests, index, 0, passing), mix(theme_.panel, theme_.good, 0.45), 0);
      canvas_.box(barOf(layout_.tests, index, passing, shareOfTests(std::ssize(tests))), theme_.bad,
                  0);
    }
  }

  void paintScores() {
    int most = 0;
    for (int index = 0; index < count_; ++index) {
      if (const auto& score = story_.chapters[index].score) {
        most = std::max(most, score->of);
        canvas_.box(barOf(layout_.score, index, 0, static_cast<double>(score->right) / score->of),
                    score->isWhole() ? theme_.good : theme_.done, 0);
      }
    }
    if (most > 0) {
      paintLabel(layout_.score, tr("Score"), tr("0 to %1").arg(numberText(most)));
    }
  }

  void paintMistakes() {
    const challenge::Challenge* last = nullptr;
    for (int index = 0; index < count_; ++index) {
      if (const auto& tried = story_.chapters[index].challenge; tried && !tried->mistakes.empty()) {
        last = tried.get();
        const double share = tried->caughtCount() / static_cast<double>(tried->mistakes.size());
        canvas_.box(barOf(layout_.mistakes, index, 0, 1), theme_.raised, 0);
        canvas_.box(barOf(layout_.mistakes, index, 0, share), share < 1 ? theme_.done : theme_.good,
                    0);
      }
    }
    if (last != nullptr) {
      paintLabel(layout_.mistakes, tr("Mistakes caught"),
                 tr("%1 of %2").arg(last->caughtCount()).arg(last->mistakes.size()));
    }
  }

  void paintAxis() {
    const double size = canvas_.font(28);
    const double room = size * (count_ < 100 ? 1.9 : 3.2);
    const auto strides = {1, 2, 5, 10, 20, 50, 100, 200, 500};
    const int stride = *std::ranges::find_if(strides, [&](int every) {
      return every == 500 || every * layout_.axis.width() / count_ >= room;
    });
    paintLabel(layout_.axis, tr("Chapter"));
    for (int number = stride; number <= count_; number += stride) {
      canvas_.text(centredAt(slotOf(layout_.axis, number - 1).center(), {room, size * 1.4}),
                   QString::number(number), {.colour = theme_.muted, .size = size});
    }
  }

  /// Returns the square in which its mark is to be drawn.
  QRectF paintFinding(int column, const QString& name, const QString& figure,
                      const QString& detail) {
    const QRectF card =
        canvas_.partOf(layout_.findings, column, layout_.lights.isEmpty() ? 1 : 3, canvas_.px(16));
    canvas_.box(card, theme_.panel, canvas_.px(14));
    QRectF rest = card.adjusted(canvas_.px(20), canvas_.px(8), -canvas_.px(20), -canvas_.px(8));
    const double line = rest.height() / 3;
    const QRectF first = takeTop(rest, line);
    canvas_.text(first.adjusted(line, 0, 0, 0), name, small(theme_.muted, true));
    canvas_.text(takeTop(rest, line), figure, small(theme_.text, true));
    canvas_.text(rest, detail, small(theme_.muted));
    return centredAt({first.left() + line * 0.35, first.center().y()}, QSizeF(line, line) * 0.6);
  }

  void paintLargestStep() {
    const auto& step = rhythm_.largestStep;
    const QRectF key = paintFinding(
        0, tr("Largest step"),
        !step ? tr("None")
              : (mostLines() == 1 ? tr("%1 line") : tr("%1 lines")).arg(numberText(mostLines())),
        step ? headingOf(story_, *step) : QString());
    canvas_.box(key.adjusted(key.width() / 4, 0, -key.width() / 4, 0), theme_.now, 0);
    if (step) {
      canvas_.box(linesBar(step->index), theme_.now, 0);
      canvas_.outline(inset(linesBar(step->index), -canvas_.px(5)), theme_.nowText, canvas_.px(5),
                      canvas_.px(3));
    }
  }

  QString lengthOf(StepRange run) const {
    const QString chapters =
        (run.count() == 1 ? tr("%1 chapter") : tr("%1 chapters")).arg(run.count());
    const double seconds = rhythm_.secondsOf(run);
    return seconds > 0
               ? tr("%1, in %2").arg(QString::fromStdString(durationText(seconds)), chapters)
               : chapters;
  }

  void paintLongestRed() {
    if (layout_.lights.isEmpty()) {
      return;
    }
    const auto& run = rhythm_.longestRed;
    const QRectF key =
        paintFinding(1, tr("Longest red"), run ? lengthOf(*run) : tr("None"),
                     run ? tr("From %1").arg(headingOf(story_, run->first)) : QString());
    canvas_.bracket({key.bottomLeft(), key.bottomRight()}, -key.height() * 0.6, theme_.bad);
    if (run) {
      const QRectF row = layout_.lights.adjusted(0, 0, 0, canvas_.px(8));
      const QPointF margin(canvas_.px(4), 0);
      canvas_.bracket({slotOf(row, run->first.index).bottomLeft() - margin,
                       slotOf(row, run->last.index).bottomRight() + margin},
                      -canvas_.px(14), theme_.bad);
    }
  }

  void paintNeverFailed() {
    if (layout_.lights.isEmpty()) {
      return;
    }
    const auto ringAt = [this](QPointF centre) {
      const QRectF ring = centredAt(centre, {canvas_.px(16), canvas_.px(16)});
      canvas_.box(ring, theme_.panel, ring.width() / 2);
      canvas_.outline(ring, theme_.text, ring.width() / 2, canvas_.px(3));
    };
    QStringList names;
    for (const Rhythm::UnprovedTest& test : rhythm_.neverFailed) {
      names << shortNameOf(story_.at(test.added), test.name);
      const QRectF bar = barOf(layout_.tests, test.added.index, 0,
                               shareOfTests(std::ssize(story_.at(test.added).tests)));
      ringAt({bar.center().x(), bar.top()});
    }
    const QString none = layout_.tests.isEmpty() ? tr("No test is named") : tr("None");
    ringAt(
        paintFinding(2, tr("Tests that never failed"),
                     names.isEmpty()
                         ? none
                         : (names.size() == 1 ? tr("%1 test") : tr("%1 tests")).arg(names.size()),
                     names.mid(0, 10).join(u", "))
            .center());
  }

  Canvas& canvas_;
  const Theme& theme_;
  const Story& story_;
  const Rhythm& rhythm_;
  RhythmLayout layout_;
  int count_;
  std::ptrdiff_t mostTests_ = 1;
  double grown_;
  double marked_;
};

} // namespace

std::optional<Step> RhythmPicture::stepAt(QPointF point, const Scale& scale) const {
  const RhythmLayout layout(story, rhythm, area, scale);
  const double share = (point.x() - layout.lines.left()) / layout.lines.width();
  if (!layout.panel.contains(point) || share < 0 || share >= 1) {
    return std::nullopt;
  }
  return Step(static_cast<int>(share * story.chapterCount()));
}

void RhythmPicture::paint(Canvas& canvas, double fraction) const {
  RhythmPainter(canvas, *this, fraction).paint();
}

} // namespace katascope::story
