#pragma once

#include "app/present/ShowWindow.h"
#include "widgets/stage/SlideOverlay.h"

#include <QTimer>

class QStackedLayout;

namespace katascope {

class StageView;
struct Theme;

/// The slide and nothing else. The cursor shows only while the mouse moves.
class AudienceView : public ShowWindow {
  Q_OBJECT

public:
  /// A null theme follows the window's.
  explicit AudienceView(const Theme* theme);

  /// The talk's own stage.
  StageView& stage() const { return *stage_; }
  /// Shows this stage in place of the talk's, for as long as it exists.
  void substitute(StageView* stage);
  void setOverlay(const SlideOverlay& overlay);

signals:
  /// In the terms of SlideOverlay::spotlight.
  void pointedAt(QPointF share);
  /// The slide was clicked while full screen.
  void clicked();
  void stageResized(QSize size);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void adopt(StageView* stage);

  const Theme* theme_;
  QStackedLayout* stages_;
  StageView* stage_;
  QWidget* overlayWidget_;
  SlideOverlay overlay_;
  QTimer idle_;
};

} // namespace katascope
