#pragma once

#include "app/window/export/ExportOffer.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace katascope {

struct ExportChoices;
class RangeField;
class SizeField;

/// The export dialog's column of choices. It starts as it was last left.
class ExportForm : public QWidget {
  Q_OBJECT

public:
  /// There is at least one offer, and the first is chosen.
  explicit ExportForm(std::vector<ExportOffer> offers, QWidget* parent = nullptr);

  const ExportOffer& offer() const;
  /// Its path is a suggested file name, with `%d` where there is to be a file per step.
  ExportRequest request() const;
  void remember() const;

signals:
  void changed();

private:
  void fillBoxes();
  void showContents(const Format& format, const ExportChoices& choices);
  void showOffer();
  void showFormat(const Format& format);

  std::vector<ExportOffer> offers_;
  const Format* format_ = nullptr;
  QComboBox* what_;
  QComboBox* formats_;
  QComboBox* contents_;
  QComboBox* speeds_;
  SizeField* size_;
  QComboBox* themes_;
  RangeField* range_;
};

} // namespace katascope
