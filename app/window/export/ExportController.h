#pragma once

#include "app/window/export/ExportOffer.h"

#include <QObject>

class QAction;

namespace katascope {

class MainWindow;

/// Gives the window Export and Copy Picture. It builds nothing until one of them is asked for.
class ExportController : public QObject {
  Q_OBJECT

public:
  explicit ExportController(MainWindow& window);

  /// For a button.
  QAction* exportAction() const { return export_; }

private:
  std::vector<ExportOffer> offers(bool withStage) const;
  void openDialog(std::vector<ExportOffer> offered);
  void copyPicture();

  MainWindow& window_;
  QAction* export_;
};

} // namespace katascope
