#pragma once

#include <QPointF>
#include <QRectF>

#include <algorithm>

namespace katascope {

/// Slow at both ends. It is symmetric, so going back looks like going forward.
constexpr double eased(double fraction) {
  const double t = std::clamp(fraction, 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

/// The eased progress of a motion that fills only part of a step.
constexpr double during(double fraction, double start, double end) {
  return eased((fraction - start) / (end - start));
}

inline QPointF between(QPointF from, QPointF to, double amount) {
  return from + (to - from) * amount;
}

inline QRectF between(const QRectF& from, const QRectF& to, double amount) {
  return {between(from.topLeft(), to.topLeft(), amount),
          between(from.bottomRight(), to.bottomRight(), amount)};
}

} // namespace katascope
