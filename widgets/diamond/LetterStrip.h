#pragma once

#include "core/diamond/Diamond.h"

#include <QWidget>

namespace katascope {

/// The letter that a key press stands for, unless it is a shortcut.
std::optional<diamond::Letter> letterTyped(const QKeyEvent& event);

/// A to Z in a row. Pick one with a click, the arrow keys or its own key.
class LetterStrip : public QWidget {
  Q_OBJECT

public:
  explicit LetterStrip(QWidget* parent = nullptr);

  QRectF rectOf(diamond::Letter letter) const;

public slots:
  void setLetter(katascope::diamond::Letter letter);

signals:
  void letterPicked(katascope::diamond::Letter letter);

protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  diamond::Letter letter_ = diamond::Letter::ofSize(1);
};

} // namespace katascope
