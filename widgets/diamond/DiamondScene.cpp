#include "widgets/diamond/DiamondScene.h"

#include "core/diamond/Formulas.h"
#include "core/diamond/Guessing.h"
#include "widgets/diamond/GapMarks.h"
#include "widgets/stage/Judgement.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"

#include <numbers>

namespace katascope {
namespace {

constexpr double foldLands = 0.92;

double labelWidth(const Scale& scale) {
  return scale.font(28) * 2.6;
}

/// A floor's step: the brackets glide to the row, are named, and then the row is filled.
double glideAt(double fraction) {
  return during(fraction, 0.05, 0.35);
}

double fillAt(double fraction) {
  return std::clamp((fraction - 0.55) / 0.4, 0.0, 1.0);
}

} // namespace

bool DiamondScene::isFolding(Moment moment) const {
  return moment.step.index > trace_.width() && !pointedRow_;
}

PlacedRows DiamondScene::rowsIn(const QRectF& area, const Scale& scale) const {
  const double height = gapMarksHeight(scale);
  const TileGrid grid(area.adjusted(labelWidth(scale), 0, -labelWidth(scale), -height),
                      trace_.width() + (isVeiled_ ? 1 : 0), trace_.width(), scale);
  return {grid, {area.left(), grid.bounds().bottom(), area.width(), height}};
}

void DiamondScene::paint(Canvas& canvas, const PictureArea& area, Moment moment) const {
  const PlacedRows rows = rowsIn(area.main, canvas.scale());
  const int current = moment.step.index - 1;
  for (int row = 0; row < trace_.width(); ++row) {
    const double built = std::clamp(current - row + fillAt(moment.fraction), 0.0, 1.0);
    paintRow(canvas, rows, row, row == pointedRow_ ? 1 : built, litOf(row, moment));
  }
  paintMarks(canvas, rows, moment);
  paintLabels(canvas, rows, moment);
  if (isFolding(moment) && moment.fraction < foldLands) {
    paintFold(canvas, rows, moment.fraction);
  }
  if (mirrors_) {
    paintMirrors(canvas, rows);
  }
}

std::shared_ptr<const KataScene> DiamondScene::veiled() const {
  auto scene = std::make_shared<DiamondScene>(trace_, mirrors_);
  scene->isVeiled_ = true;
  return scene;
}

void DiamondScene::paintAsking(Canvas& canvas, const PictureArea& area,
                               const Asking& asking) const {
  const Theme& theme = canvas.theme();
  const PlacedRows rows = rowsIn(area.main, canvas.scale());
  const int row = asking.question.subject;
  if (!asking.showsTruth) {
    canvas.outline(rows.rectOf(row), theme.now, rows.grid.pitch() * 0.16, canvas.px(5));
    return;
  }
  const auto paintGuess = [&](int at, const Guess& guess, const QColor& colour) {
    const diamond::Floor floor = diamond::floorGuessed(guess);
    const QChar letter = QLatin1Char(floor.letter);
    QString text = QString(floor.outer, u' ') + letter;
    text += floor.inner ? QString(*floor.inner, u' ') + letter : QString();
    // A guess may be wider than the diamond, and is squeezed if it is wider than the picture.
    const QRectF run = rows.grid.run(at, 0, static_cast<int>(text.size()));
    const double squeeze = std::min(1.0, (area.main.right() - run.left()) / run.width());
    canvas.painter().save();
    canvas.painter().setTransform({squeeze, 0, 0, 1, run.left() * (1 - squeeze), 0}, true);
    rows.grid.paintSpaces(canvas, at, text);
    for (qsizetype column = text.indexOf(letter); column >= 0;
         column = text.indexOf(letter, column + 1)) {
      rows.grid.paintLetter(canvas, at, static_cast<int>(column), letter,
                            {colour, theme.stage, colour, floor.isTip()});
    }
    canvas.painter().restore();
  };
  const auto paintMark = [&](int at, bool isRight) {
    const double side = std::clamp(rows.grid.pitch() * 0.8, canvas.px(18), canvas.px(52));
    const QPointF left(rows.rectOf(at).left() - side * 0.8, rows.rectOf(at).center().y());
    paintJudgement(canvas, centredAt(left, {side, side}), isRight);
  };
  paintGuess(row, asking.question.truth, theme.good);
  paintMark(row, true);
  if (asking.mistake != nullptr) {
    paintGuess(row + 1, *asking.mistake, theme.bad);
    paintMark(row + 1, false);
  }
}

double DiamondScene::litOf(int row, Moment moment) const {
  const int current = pointedRow_.value_or(moment.step.index - 1);
  const bool landedOn =
      isFolding(moment) && moment.fraction >= foldLands && row > trace_.width() / 2;
  if (row == current || landedOn) {
    return 1;
  }
  return row == current - 1 && !pointedRow_ ? 1 - during(moment.fraction, 0, 0.2) : 0;
}

void DiamondScene::paintMarks(Canvas& canvas, const PlacedRows& rows, Moment moment) const {
  const int row = pointedRow_.value_or(moment.step.index - 1);
  const double fraction = pointedRow_ ? 1 : moment.fraction;
  const double leaving = 1 - during(fraction, 0, 0.08);
  if (row <= 0) {
    canvas.withOpacity(row < 0 ? 1 : leaving,
                       [&] { paintWidthMark(canvas, rows.band, rows.grid, trace_.width()); });
  }
  if (row < 0) {
    return;
  }
  const diamond::Floor from = trace_.floorAt(std::max(0, row - 1));
  const diamond::Floor to = trace_.floorAt(std::min(row, trace_.width() - 1));
  const double named = row < trace_.width() ? during(fraction, 0.33, 0.45) : 0;
  const double bracketed = row == trace_.width() ? leaving : 1;
  canvas.withOpacity(row == 0 ? named : bracketed, [&] {
    paintGapBrackets(canvas, rows.band, rows.grid, from, to, glideAt(fraction),
                     between(rows.rectOf(std::max(0, row - 1)),
                             rows.rectOf(std::min(row, trace_.width() - 1)), glideAt(fraction)));
  });
  canvas.withOpacity(row > 0 ? leaving : 0,
                     [&] { paintGapLabels(canvas, rows.band, rows.grid, from); });
  canvas.withOpacity(named, [&] { paintGapLabels(canvas, rows.band, rows.grid, to); });
}

// A row is written from left to right, as its string is.
void DiamondScene::paintRow(Canvas& canvas, const PlacedRows& rows, int row, double built,
                            double lit) const {
  const Theme& theme = canvas.theme();
  const QString text = QString::fromStdString(trace_.rows()[row]);
  const double written = built * static_cast<double>(text.size());
  const int whole = static_cast<int>(written);
  if (built < 1) {
    rows.grid.paintGhost(canvas, row, isVeiled_ ? QString() : text, whole);
  }
  rows.grid.paintSpaces(canvas, row, QStringView(text).first(whole));
  for (int column = 0; column < written; ++column) {
    if (text[column] != u' ') {
      rows.grid.paintLetter(canvas, row, column, text[column],
                            {.fill = mix(theme.done, theme.now, lit),
                             .onFill = lit > 0.4 ? theme.onNow : theme.onDone,
                             .alone = mix(theme.doneText, theme.nowText, lit),
                             .round = trace_.floorAt(row).isTip(),
                             .grown = eased(written - column)});
    }
  }
}

// A copy of the top half lights up, and swings over the middle row onto the bottom half.
void DiamondScene::paintFold(Canvas& canvas, const PlacedRows& rows, double fraction) const {
  const int middle = trace_.width() / 2;
  const double height = std::cos(std::numbers::pi * during(fraction, 0.42, foldLands));
  if (middle == 0 || fraction < 0.25 || std::abs(height) < 0.01) {
    return;
  }
  const int first = height > 0 ? 0 : middle + 1;
  const double hinge = height > 0 ? rows.rectOf(middle).top() : rows.rectOf(middle).bottom();
  canvas.painter().save();
  canvas.painter().setTransform({1, 0, 0, std::abs(height), 0, hinge * (1 - std::abs(height))},
                                true);
  canvas.fadeOut(rows.rectOf(first) | rows.rectOf(first + middle - 1), 1);
  for (int row = first; row < first + middle; ++row) {
    paintRow(canvas, rows, row, 1, during(fraction, 0.25, 0.4));
  }
  canvas.painter().restore();
}

void DiamondScene::paintLabels(Canvas& canvas, const PlacedRows& rows, Moment moment) const {
  const int current = pointedRow_.value_or(moment.step.index - 1);
  const double size = canvas.font(28);
  const double width = labelWidth(canvas.scale());
  // Where rows are lower than a label, only every fifth floor is named, and the current one.
  const bool sparse = rows.grid.pitch() < size;
  for (int row = 0; row < trace_.width(); ++row) {
    const diamond::Floor floor = trace_.floorAt(row);
    const bool lit = row == current;
    const bool crowded = current >= 0 && current < trace_.width() &&
                         std::abs(row - current) * rows.grid.pitch() < size;
    if ((isVeiled_ && row > current) || (!lit && sparse && (crowded || floor.number % 5 != 0))) {
      continue;
    }
    const QRectF line = centredAt(rows.rectOf(row).center(), {rows.grid.bounds().width(), size});
    TextStyle style{.colour = lit ? canvas.theme().nowText : canvas.theme().muted,
                    .size = size,
                    .face = Face::Mono,
                    .bold = lit,
                    .align = atRight};
    const QRectF left(line.left() - width, line.top(), width - size * 0.5, size);
    canvas.text(left, QString::fromStdString(floorName(floor)), style);
    if (lit || (row < moment.step.index && !sparse)) {
      style.face = Face::Sans;
      style.align = atLeft;
      canvas.text(left.translated(line.width() + width + size * 0.5, 0),
                  floor.isTip() ? tr("tip") : tr("wall"), style);
    }
  }
}

// A dash for each cell, but for the four letters that the lines would cross.
void DiamondScene::paintMirrors(Canvas& canvas, const PlacedRows& rows) const {
  const int middle = trace_.width() / 2;
  const auto dash = [&](int row, int column, QPointF along) {
    const QPointF centre = rows.grid.tile(row, column).center();
    const QPointF reach = along * rows.grid.pitch() * 0.3;
    canvas.polyline({centre - reach, centre + reach}, canvas.theme().keywordText, canvas.px(4));
  };
  for (int index = 1; index + 1 < trace_.width(); ++index) {
    dash(middle, index, {1, 0});
    dash(index, middle, {0, 1});
  }
}

} // namespace katascope
