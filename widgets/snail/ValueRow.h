#pragma once

#include "widgets/stage/Canvas.h"

namespace katascope::snail {

/// A heading above a row of slots for values. Where they do not all fit, it wraps if the area is
/// high enough for them all, and else slides along.
class ValueRow {
public:
  /// `inView` is the place, from 0, that must be seen. It may lie between two slots.
  ValueRow(const Canvas& canvas, const QRectF& area, int count, int longestValue, double inView);

  /// The height to give a row, where `room` is the width and the height that is free anyway.
  static double heightFor(const Scale& scale, QSizeF room, int count, int longestValue);

  /// The places that can be seen, the last one excluded.
  int first() const { return static_cast<int>(offset_); }
  int end() const;
  QRectF slot(int place) const;
  /// A slot fades as it slides out of the row.
  double opacityOf(int place) const;
  double textSize() const { return textSize_; }

  void paintHeading(Canvas& canvas, const QString& title, const QString& note) const;
  void paintEmpty(Canvas& canvas, int place) const;
  void paintFilled(Canvas& canvas, int place, std::string_view value, const QColor& fill,
                   const QColor& ink) const;

private:
  QRectF heading_;
  QRectF slots_;
  int count_;
  int shown_ = 0;
  int perLine_ = 1;
  QSizeF pitch_;
  double gap_ = 0;
  double offset_ = 0;
  double textSize_ = 0;
};

} // namespace katascope::snail
