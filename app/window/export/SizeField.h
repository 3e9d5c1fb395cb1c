#pragma once

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace katascope {

/// The usual sizes of an export, over boxes for any other.
class SizeField : public QWidget {
  Q_OBJECT

public:
  explicit SizeField(QWidget* parent = nullptr);

  QSize value() const;
  void setValue(QSize size);

signals:
  void changed();

private:
  QComboBox* presets_;
  QSpinBox* width_;
  QSpinBox* height_;
};

} // namespace katascope
