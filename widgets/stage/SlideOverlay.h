#pragma once

#include <QPainter>

#include <optional>

namespace katascope {

/// What lies between a slide and its audience.
struct SlideOverlay {
  bool blank = false;
  /// The middle of the spotlight, from (0, 0) at the top left to (1, 1).
  std::optional<QPointF> spotlight{};
  /// The slide that was asked for is slow to come, and a small sign says so.
  bool waiting = false;

  bool isClear() const { return !blank && !spotlight && !waiting; }
  void paint(QPainter& painter, const QRectF& slide) const;
};

/// A point of the slide in the terms of SlideOverlay::spotlight.
QPointF shareOf(QPointF point, const QRectF& slide);

} // namespace katascope
