#pragma once

#include <QSizeF>

#include <algorithm>
#include <cmath>

namespace katascope {

/// The size that slides are designed for.
constexpr QSize fullSlide(1920, 1080);
/// The same on a phone that is held upright. A slide may ask for more height.
constexpr QSize uprightSlide(360, 560);

/// Turns lengths designed for a full slide into pixels of a slide of any size.
class Scale {
public:
  explicit Scale(QSizeF slide)
      : isUpright_(slide.height() > 1.3 * slide.width()),
        ratio_(std::max(0.01, isUpright_ ? std::min(slide.width() / 840, slide.height() / 1300)
                                         : std::min(slide.width() / fullSlide.width(),
                                                    slide.height() / fullSlide.height()))),
        // A small window is seen from close by, and its text shrinks less than its picture.
        unit_(isUpright_ ? ratio_ : std::clamp(std::pow(ratio_, 0.8), ratio_, ratio_ * 1.25)) {}

  /// The slide is tall and narrow, so its parts stand one under another.
  bool isUpright() const { return isUpright_; }

  double px(double designed) const { return designed * unit_; }

  /// As px(), but small print stays readable in a small window.
  double font(double designed) const {
    return std::round(std::max(px(designed), std::min(readable, px(designed) * 1.3)));
  }

  /// Where room runs out, detail is dropped before text goes under this.
  double smallestFont() const {
    return std::min(font(28), std::max(readable, std::round(28 * ratio_)));
  }

private:
  static constexpr double readable = 12;

  bool isUpright_;
  double ratio_;
  double unit_;
};

} // namespace katascope
