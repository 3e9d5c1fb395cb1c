#pragma once

#include "core/snail/Cell.h"

#include <QWidget>

class QSpinBox;

namespace katascope {

/// Rows and columns. While only squares are allowed, the two change together.
class SizeChooser : public QWidget {
  Q_OBJECT

public:
  explicit SizeChooser(QWidget* parent = nullptr);

public slots:
  void showSize(katascope::snail::Size size, bool squareOnly);

signals:
  void sizeChosen(katascope::snail::Size size);

private:
  void choose(int changedSide);

  QSpinBox* rows_;
  QSpinBox* columns_;
  bool squareOnly_ = true;
};

} // namespace katascope
