#pragma once

#include "widgets/stage/AskableSlide.h"

namespace katascope {

/// What a slide leaves for a kata's picture.
struct PictureArea {
  QRectF main;
  /// As wide as the slide, under both the picture and the code.
  QRectF foot{};
};

/// A kata's picture. As a Scene is, it is a function of its trace, the moment, the theme and the
/// size.
class KataScene {
public:
  struct Needs {
    /// The width that the main area can fill, to its height. Code may grow into the rest.
    double aspect = 2;
    double footHeight = 0;
  };

  virtual ~KataScene() = default;
  /// `body` is what the picture and the code share.
  virtual Needs needs(const Scale& /*scale*/, QSizeF /*body*/) const { return {}; }
  virtual void paint(Canvas& canvas, const PictureArea& area, Moment moment) const = 0;

  // These three are as in AskableSlide. Null stands for a scene that has nothing to veil.
  virtual std::shared_ptr<const KataScene> veiled() const { return nullptr; }
  virtual void paintAsking(Canvas& /*canvas*/, const PictureArea& /*area*/,
                           const Asking& /*asking*/) const {}
  virtual std::optional<Guess> guessAt(QPointF /*point*/, const PictureArea& /*area*/,
                                       const Scale& /*scale*/, const Question& /*question*/) const {
    return std::nullopt;
  }
};

} // namespace katascope
