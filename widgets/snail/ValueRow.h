#pragma once

#include "widgets/stage/Canvas.h"

#include <string_view>

namespace katascope::snail {

/// A title, then a row of slots for values. Where they do not all fit, it slides along.
class ValueRow {
public:
  /// `inView` is the place, from 0, that must be seen. It may lie between two slots.
  ValueRow(const Canvas& canvas, const QRectF& area, int count, int longestValue, double inView);

  /// The places that can be seen, the last one excluded.
  int first() const { return static_cast<int>(offset_); }
  int end() const;
  QRectF slot(int place) const;
  double textSize() const { return textSize_; }

  void paintTitle(Canvas& canvas, const QString& title) const;
  void paintEmpty(Canvas& canvas, int place) const;
  void paintFilled(Canvas& canvas, int place, std::string_view value, const QColor& fill,
                   const QColor& ink) const;

private:
  /// A slot fades as it slides out of the row.
  double opacityOf(int place) const;

  QRectF title_;
  QRectF firstSlot_;
  int count_;
  int shown_ = 0;
  double pitch_ = 0;
  double offset_ = 0;
  double textSize_ = 0;
};

} // namespace katascope::snail
