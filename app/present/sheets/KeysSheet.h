#pragma once

#include "widgets/stage/Slide.h"

namespace katascope {

/// The presenter's keys. It is a slide so that it fits any window, and a room can read it.
class KeysSheet final : public Slide {
public:
  QString caption(Step step) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;
};

} // namespace katascope
