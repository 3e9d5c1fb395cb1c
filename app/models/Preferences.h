#pragma once

#include "core/kata/Panes.h"

#include <QObject>

namespace katascope {

/// How the user likes the stage. Stored as it changes; a damaged value reads as its default.
class Preferences : public QObject {
  Q_OBJECT

public:
  explicit Preferences(QObject* parent = nullptr);

  /// A theme's id. Anything else means the system's.
  QString theme() const { return theme_; }
  bool reducedMotion() const { return reducedMotion_; }
  const Panes& panes() const { return panes_; }

public slots:
  void setTheme(const QString& id);
  void setReducedMotion(bool reduced);
  void setPanes(const katascope::Panes& panes);

signals:
  void themeChanged(const QString& id);
  void reducedMotionChanged(bool reduced);
  void panesChanged(const katascope::Panes& panes);

private:
  QString theme_;
  bool reducedMotion_;
  Panes panes_;
};

} // namespace katascope
