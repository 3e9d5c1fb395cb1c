#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

// The small things that several of a story's panels draw.
namespace katascope::story {

constexpr Qt::Alignment atLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment atRight = Qt::AlignRight | Qt::AlignVCenter;

/// The chapter whose results are on show: they change once the new code has arrived.
constexpr Step settledStep(Moment moment) {
  return moment.fraction < 0.85 ? moment.step.previous() : moment.step;
}

/// "3. Ask for B".
QString headingOf(const Story& story, Step step);

QString nameOf(Phase phase);
QColor colourOf(Phase phase, const Theme& theme);

/// A square with a cross for red, a disc with a tick for green, a diamond for refactor, a triangle
/// for broken, and a dot where no test was run.
void paintPhaseMark(Canvas& canvas, const QRectF& square, Phase phase, bool filled = true);

/// A tick or a cross.
void paintVerdict(Canvas& canvas, const QRectF& square, bool passed);

/// A rounded panel with a heading row, which has a title on its left and a remark on its right.
struct Panel {
  QRectF frame;
  QRectF heading;
  QRectF content;

  Panel(const QRectF& rect, const Scale& scale);
  /// An invalid colour leaves the remark muted.
  void paint(Canvas& canvas, const QString& title, const QString& remark = {},
             const QColor& remarkColour = {}) const;
};

/// One of several equal columns with gaps between them.
QRectF columnOf(const QRectF& area, int index, int count, double gap);

/// 2598960 as "2,598,960".
QString numberText(long number);

} // namespace katascope::story
