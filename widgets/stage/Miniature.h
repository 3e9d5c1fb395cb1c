#pragma once

#include "widgets/stage/Slide.h"
#include "widgets/stage/SlideOverlay.h"

#include <QWidget>

#include <memory>

namespace katascope {

/// Paints the frame as it is laid out at the `original` size, scaled into the target.
void paintMiniature(QPainter& painter, const Frame& frame, QSizeF original, const QRectF& target,
                    TextLog* log = nullptr);

/// A slide as the audience sees it, only smaller. A StageView would lay it out afresh.
class Miniature : public QWidget {
  Q_OBJECT

public:
  explicit Miniature(const QString& name, QWidget* parent = nullptr);

  const std::shared_ptr<const Slide>& slide() const { return slide_; }
  Moment moment() const { return moment_; }

  /// Null follows the window's theme.
  void setTheme(const Theme* theme);
  void setOriginalSize(QSize size);
  /// The slide may be null.
  void display(std::shared_ptr<const Slide> slide, Moment moment);
  /// A blank overlay only dims the picture, so that the presenter can still see the place.
  void setOverlay(const SlideOverlay& overlay);

  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override;

signals:
  /// In the terms of SlideOverlay::spotlight.
  void pointedAt(QPointF share);

protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

private:
  QRectF picture() const;

  std::shared_ptr<const Slide> slide_;
  Moment moment_;
  const Theme* theme_ = nullptr;
  QSize original_ = fullSlide;
  SlideOverlay overlay_;
};

} // namespace katascope
