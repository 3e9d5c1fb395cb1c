#pragma once

#include "widgets/stage/Announcer.h"
#include "widgets/stage/Scene.h"

#include <QWidget>

#include <memory>

namespace katascope {

/// Shows a scene as a part of a page. Unlike a stage, it keeps its text readable however small it
/// is.
class SceneView : public QWidget {
  Q_OBJECT

public:
  explicit SceneView(QWidget* parent = nullptr);

  /// With none, it hides.
  void setScene(std::shared_ptr<const Scene> scene);
  const TextLog& paintedText() const { return paintedText_; }

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  std::shared_ptr<const Scene> scene_;
  TextLog paintedText_;
  Announcer announcer_{*this, [this] { return scene_ ? scene_->describe({}) : QString(); }};
};

} // namespace katascope
