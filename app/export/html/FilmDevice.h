#pragma once

#include "app/export/html/Film.h"

#include <QPaintDevice>

namespace katascope {

/// Puts whatever is painted on it into a film. As in an SVG, clipping is dropped.
class FilmDevice final : public QPaintDevice {
public:
  FilmDevice(Film& film, QSize size);
  ~FilmDevice() override;

  QPaintEngine* paintEngine() const override { return engine_.get(); }

protected:
  int metric(PaintDeviceMetric wanted) const override;

private:
  QSize size_;
  std::unique_ptr<QPaintEngine> engine_;
};

} // namespace katascope
