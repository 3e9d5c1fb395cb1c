#pragma once

#include "core/story/Story.h"

#include <QWidget>

namespace katascope {

/// The light of a practice, with a few words and a small light for each of the latest runs.
class LightBand : public QWidget {
  Q_OBJECT

public:
  struct Light {
    story::Phase phase = story::Phase::Unknown;
    QString words{};
    /// It may not be of the files as they are.
    bool isDimmed = false;
    /// May be null.
    std::shared_ptr<const story::Story> practice{};
    std::optional<Step> picked{};
  };

  explicit LightBand(QWidget* parent = nullptr);

  void setLight(Light light);
  /// Empty for a run whose small light has no room.
  QRectF slotOf(Step run) const;

signals:
  void runPicked(katascope::Step run);

protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

private:
  bool isNarrow() const;
  QString name() const;
  /// The runs that have a small light.
  StepRange shownRuns() const;
  std::optional<Step> runAt(QPointF point) const;

  Light light_;
};

} // namespace katascope
