#pragma once

#include "widgets/stage/Slide.h"

#include <QCoreApplication>

namespace katascope {

/// How many guesses were right, with a mark for each.
class CountSlide final : public Slide {
  Q_DECLARE_TR_FUNCTIONS(CountSlide)

public:
  explicit CountSlide(std::vector<bool> rights) : rights_(std::move(rights)) {}

  QString caption(Step step) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  std::vector<bool> rights_;
};

} // namespace katascope
