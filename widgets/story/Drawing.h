#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

// The small things that several of a story's panels draw.
namespace katascope::story {

/// A chapter arrives in the order of its causes. These are the fractions at which each part comes.
namespace arrives {
constexpr double code = 0.02;
constexpr double tests = 0.62;
constexpr double picture = 0.65;
constexpr double phase = 0.88;
/// How long each takes to come.
constexpr double fade = 0.09;
} // namespace arrives

/// The opacity of a part that comes at this fraction.
constexpr double shownFrom(double start, Moment moment) {
  return during(moment.fraction, start, start + arrives::fade);
}

/// The opacity of the chapter before's part, which that one replaces.
constexpr double shownUntil(double start, Moment moment) {
  return moment.step.index == 0 ? 0 : 1 - shownFrom(start, moment);
}

/// "3. Ask for B".
QString headingOf(const Story& story, Step step);

constexpr qsizetype longestCaption = 220;

/// Its text on one line, cut if it is longer than that. Without one, whatever else needs saying.
QString captionOf(const Chapter& chapter);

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
  void paintGround(Canvas& canvas) const;
  /// An invalid colour leaves the remark muted.
  void paintHeading(Canvas& canvas, const QString& title, const QString& remark = {},
                    const QColor& remarkColour = {}) const;
};

/// One that is too long loses its middle, since tests' names often differ only in their ends.
void paintName(Canvas& canvas, const QRectF& line, const QString& name, TextStyle style);

/// 2598960 as "2,598,960".
QString numberText(long number);

} // namespace katascope::story
