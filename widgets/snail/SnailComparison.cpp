#include "widgets/snail/SnailComparison.h"

#include "core/kata/Comparison.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/snail/Description.h"
#include "core/snail/reader/Reader.h"
#include "widgets/snail/ValueRow.h"
#include "widgets/snail/grid/Marks.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"

#include <cctype>

namespace katascope::snail {

SnailComparison::SnailComparison(const Comparison& comparison)
    : input_(oneLine(comparison.input, 200)) {
  const Grid grid = readGrid(comparison.input, Shape::Any).value_or(GridReading()).grid;
  if (grid.cellCount() > 0) {
    grid_.emplace(grid);
  }
  description_ = QString::fromStdString(wordsOf(grid)) + u' ' +
                 answersTold(comparison.expected, comparison.actual);
  expected_ = partingOf(grid, comparison.expected);
  actual_ = partingOf(grid, comparison.actual);
  if (actual_.given != expected_.given && actual_.givenCount > 0 && actual_.agreed == 0 &&
      !actual_.strayedTo && std::ranges::any_of(actual_.given.front(), [](unsigned char c) {
        return std::isalpha(c) != 0;
      })) {
    message_ = oneLine(comparison.actual, 200);
    actual_ = {};
  }
  agreed_ = static_cast<int>(std::ranges::mismatch(expected_.given, actual_.given).in1 -
                             expected_.given.begin());
  for (const Values* values : {&expected_.given, &actual_.given}) {
    for (const std::string& value : *values) {
      longestValue_ = std::max(longestValue_, static_cast<int>(utf8::length(value)));
    }
  }
}

void SnailComparison::paint(Canvas& canvas, const QRectF& area, Moment /*moment*/) const {
  const double row = std::min(canvas.font(28) * 1.9, area.height() * 0.2);
  const double gap = row * 0.2;
  const double height = 3 * row + gap;
  // Where there is little height and much width, the answers go beside the grid.
  QRectF picture = area;
  QRectF answers = area;
  if (area.width() > 2 * area.height()) {
    picture.setWidth(std::min(area.height() * 1.1, area.width() * 0.42));
    answers.setLeft(picture.right() + canvas.px(24));
    answers = centredAt(answers.center(), {answers.width(), height});
  } else {
    const auto count = static_cast<double>(std::max(expected_.givenCount, actual_.givenCount));
    const double wanted = canvas.px(std::max(800.0, 160 + count * (40 + 20 * longestValue_)));
    answers =
        centredAt(takeBottom(picture, height).center(), {std::min(area.width(), wanted), height});
  }

  if (grid_) {
    paintPaths(canvas, picture);
  } else {
    canvas.text(picture, input_,
                {.colour = canvas.theme().muted,
                 .size = canvas.font(56),
                 .face = Face::Mono,
                 .overflow = Overflow::Elide});
  }
  canvas.text(takeTop(answers, row), correctness(),
              {.colour = canvas.theme().text,
               .size = canvas.font(28),
               .align = atLeft,
               .overflow = Overflow::Elide});
  for (const bool theirs : {false, true}) {
    paintAnswer(canvas, takeTop(answers, row, gap), theirs);
  }
}

void SnailComparison::paintPaths(Canvas& canvas, const QRectF& area) const {
  const Grid& grid = grid_.value().grid();
  const Spiral spiral(grid.size());
  const GridGeometry board = GridGeometry::fitted(
      grid.block(), inset(area, std::min(canvas.px(20), area.height() / 8)), canvas.px(150));
  const int taken = actual_.agreed;
  grid_.value().paintCells(canvas, board, taken);
  paintRightWayOn(canvas, board);
  if (taken > 0 && actual_.strayedTo) {
    paintArrow(canvas, board, spiral.cellAt(taken - 1), *actual_.strayedTo, canvas.theme().bad);
  }
  grid_.value().paintLabels(canvas, board, taken);
  if (taken < grid.cellCount()) {
    paintCorrectness(canvas, markOf(canvas, board, middleOf(spiral.cellAt(taken))),
                     Correctness::Right);
  }
  if (actual_.strayedTo) {
    paintCorrectness(canvas, markOf(canvas, board, middleOf(*actual_.strayedTo)),
                     Correctness::Wrong);
  }
}

void SnailComparison::paintRightWayOn(Canvas& canvas, const GridGeometry& board) const {
  if (!grid_.value().showsTiles(board)) {
    return;
  }
  const Spiral spiral(grid_.value().grid().size());
  for (int place = std::max(1, actual_.agreed); place < grid_.value().grid().cellCount(); ++place) {
    const Cell to = spiral.cellAt(place);
    if (place == actual_.agreed) {
      paintArrow(canvas, board, spiral.cellAt(place - 1), to, canvas.theme().good);
    } else {
      paintWayInto(canvas, board, to, spiral.legAt(place).heading, canvas.theme().muted);
    }
  }
}

void SnailComparison::paintAnswer(Canvas& canvas, const QRectF& area, bool theirs) const {
  const Theme& theme = canvas.theme();
  const Parting& answer = theirs ? actual_ : expected_;
  const auto kept = static_cast<int>(answer.given.size());
  const auto count = static_cast<int>(std::max(expected_.given.size(), actual_.given.size()));
  const ValueRow row(canvas, area, count, longestValue_, agreed_);
  row.paintTitle(canvas, theirs ? tr("Actual") : tr("Expected"));
  if (theirs && !message_.isEmpty()) {
    const QRectF box(row.slot(0).topLeft(), area.bottomRight());
    canvas.text(box.adjusted(canvas.px(14), 0, -canvas.px(14), 0), message_,
                {.colour = theme.text,
                 .size = canvas.font(28),
                 .face = Face::Mono,
                 .align = atLeft,
                 .overflow = Overflow::Elide});
    paintCorrectness(canvas, box, Correctness::Wrong);
    return;
  }
  for (int place = row.first(); place < row.end(); ++place) {
    if (place < kept) {
      row.paintFilled(canvas, place, answer.given[place],
                      place < agreed_ ? theme.done : theme.raised,
                      place < agreed_ ? theme.onDone : theme.text);
    } else if (theirs || place == agreed_) {
      row.paintEmpty(canvas, place);
    }
  }
  if (agreed_ < count) {
    paintCorrectness(canvas, row.slot(agreed_), theirs ? Correctness::Wrong : Correctness::Right);
  }
}

QString SnailComparison::correctness() const {
  const auto valueOf = [](const Parting& answer, int place) {
    const std::string quoted = quote(answer.given[place]);
    const bool isShort = quoted.size() <= 12;
    return QString::fromStdString(isShort ? quoted.substr(1, quoted.size() - 2) : quoted);
  };
  const bool wantsMore = agreed_ < std::ssize(expected_.given);
  const bool givesMore = agreed_ < std::ssize(actual_.given);
  if (!message_.isEmpty()) {
    return message_ == QLatin1StringView(noAnswer)
               ? tr("It gives no answer.")
               : tr("The answer is not a list of the grid's values.");
  }
  if (wantsMore && givesMore) {
    const QString right = valueOf(expected_, agreed_);
    const QString wrong = valueOf(actual_, agreed_);
    return agreed_ == 0 ? tr("The answer should start with %1, not %2.").arg(right, wrong)
                        : tr("After %1 comes %2, not %3.")
                              .arg(valueOf(expected_, agreed_ - 1), right, wrong);
  }
  if (wantsMore) {
    return tr("It stops short: %1 should come next.").arg(valueOf(expected_, agreed_));
  }
  return givesMore ? tr("The answer should end before %1.").arg(valueOf(actual_, agreed_))
                   : tr("The answers agree.");
}

} // namespace katascope::snail
