#pragma once

#include "app/window/export/ExportChoices.h"
#include "app/window/export/ExportOffer.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace katascope {

/// Chooses among an offer's steps, chapters or slides, in the numbers that users know.
class RangeField : public QWidget {
  Q_OBJECT

public:
  using Span = ExportChoices::Span;

  explicit RangeField(QWidget* parent = nullptr);

  void setOffer(const ExportOffer& offer);
  Span span() const;
  void setSpan(Span span);
  /// From 0.
  StepRange value() const;

signals:
  void changed();

private:
  void showRange(StepRange range);
  void followEdit(const QSpinBox* edited);

  QComboBox* span_;
  QSpinBox* from_;
  QSpinBox* to_;
  StepRange all_;
  Step current_;
  int firstNumber_ = 0;
};

} // namespace katascope
