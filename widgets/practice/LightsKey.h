#pragma once

#include "widgets/stage/Scene.h"

#include <QCoreApplication>

namespace katascope {

/// The three lights, with what each means.
class LightsKey final : public Scene {
  Q_DECLARE_TR_FUNCTIONS(LightsKey)

public:
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;
  QString describe(Moment /*moment*/) const override {
    return tr("Red: a test fails. Amber: they cannot run. Green: they all pass.");
  }
};

} // namespace katascope
