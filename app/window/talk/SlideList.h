#pragma once

#include <QListView>

namespace katascope {

class Thumbnails;

/// The talk's slides with their thumbnails. A drag only asks for a move, so that it can be undone.
class SlideList : public QListView {
  Q_OBJECT

public:
  explicit SlideList(Thumbnails& thumbnails);

signals:
  /// The slide should end up in row `to`.
  void moveRequested(int from, int to);

protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

private:
  std::optional<int> dragged_;
  /// The gap that it would drop into: 0 is above the first slide.
  std::optional<int> gap_;
};

} // namespace katascope
