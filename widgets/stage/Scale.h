#pragma once

#include <QSizeF>

#include <algorithm>
#include <cmath>

namespace katascope {

/// Turns lengths designed for a 1920 x 1080 slide into pixels of a slide of any size.
class Scale {
public:
  explicit Scale(QSizeF slide) {
    const double ratio = std::max(0.01, std::min(slide.width() / 1920, slide.height() / 1080));
    // A small window is seen from close by, and its text shrinks less than its picture.
    unit_ = std::clamp(std::pow(ratio, 0.8), ratio, ratio * 1.25);
  }

  double px(double designed) const { return designed * unit_; }

  /// As px(), but small print stays readable in a small window.
  double font(double designed) const {
    constexpr double readable = 11;
    return std::round(std::max(px(designed), std::min(readable, px(designed) * 1.3)));
  }

private:
  double unit_;
};

} // namespace katascope
