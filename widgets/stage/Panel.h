#pragma once

#include "widgets/stage/Canvas.h"

namespace katascope {

/// A rounded panel with a heading row, which has a title on its left and a remark on its right.
struct Panel {
  QRectF frame;
  QRectF heading;
  QRectF content;

  Panel(const QRectF& rect, const Scale& scale);
  /// The same with all its room for the content.
  Panel withoutHeading() const;
  /// What its margins and heading add to the height of its content.
  double trim() const { return frame.height() - content.height(); }
  void paintGround(Canvas& canvas) const;
  /// An invalid colour leaves the remark muted.
  void paintHeading(Canvas& canvas, const QString& title, const QString& remark = {},
                    const QColor& remarkColour = {}) const;
};

/// One that is too long loses its middle, since tests' names often differ only in their ends.
void paintName(Canvas& canvas, const QRectF& line, const QString& name, TextStyle style);

} // namespace katascope
