#pragma once

#include "widgets/kata/KataWidget.h"
#include "widgets/snail/SnailScene.h"

namespace katascope {

namespace snail {
class CellEditor;
}

/// Animates the path a cell at a time. A click on a cell goes to its step and a double click
/// edits it; the wheel zooms and a drag pans. Keys do all the same.
class SnailWidget : public KataWidget {
  Q_OBJECT

public:
  struct Commands {
    QAction* previousTurn = nullptr;
    QAction* nextTurn = nullptr;
    QAction* editCell = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomIn = nullptr;
    QAction* fit = nullptr;
    QAction* follow = nullptr;
  };

  explicit SnailWidget(QWidget* parent = nullptr);

  const Commands& commands() const { return commands_; }
  const snail::Viewpoint& viewpoint() const { return scene_.look().viewpoint; }
  /// Where each method's cells lie now, the walk's first.
  std::vector<snail::GridGeometry> boards() const;

public slots:
  /// A grid of the same size keeps the viewpoint.
  void showTrace(const katascope::snail::Trace& trace, katascope::snail::Method method,
                 std::shared_ptr<const katascope::Narrator> narrator);
  /// Says beside the cell why its edit was not made.
  void showRefusal(const QString& reason);

signals:
  void nextTurnAsked();
  void previousTurnAsked();
  void cellEdited(katascope::snail::Cell cell, const QString& value);
  /// The picture should hold still under the editor.
  void editingStarted();

protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

private:
  void addCommands();
  void setLook(const snail::SnailScene::Look& look);
  void setViewpoint(const snail::Viewpoint& viewpoint);
  void pointAt(std::optional<snail::Cell> cell);
  void movePointer(QPointF direction);
  void zoomBy(double factor, std::optional<QPointF> fixed = {});
  void setFollowing(bool following);
  void edit(snail::Cell cell);
  void updateCommands();

  bool hasCells() const { return scene_.trace().grid().cellCount() > 0; }
  double closestZoom() const;
  /// The board in whose pane the point lies, or else the first.
  snail::GridGeometry boardAt(QPointF point) const;
  /// The cell that is pointed at, or else the head's.
  snail::Cell chosenCell() const;

  snail::SnailScene scene_{snail::Trace(), snail::Method::Walk};
  std::shared_ptr<const Narrator> narrator_;
  Commands commands_;
  snail::CellEditor* editor_;
  snail::Cell edited_;

  struct Press {
    QPointF at;
    std::optional<snail::Cell> cell;
    snail::GridGeometry board;
    bool held = false;
    bool dragged = false;
  } press_;
};

} // namespace katascope
