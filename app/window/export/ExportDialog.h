#pragma once

#include "app/export/Export.h"
#include "app/window/export/ExportOffer.h"

#include <QDialog>

class QLabel;
class QProgressBar;

namespace katascope {

class ExportForm;
class ExportPreview;

/// Choices beside a preview. It asks for a file, exports off the GUI thread, and closes when done.
/// After a failure or a cancel it stays open, for another try.
class ExportDialog : public QDialog {
  Q_OBJECT

public:
  ExportDialog(std::vector<ExportOffer> offers, QWidget* parent);

public slots:
  /// Stops the export under way, if there is one, and otherwise closes.
  void reject() override;
  void done(int result) override;

signals:
  /// A few words on what was written.
  void exported(const QString& words);

private:
  void buildLayout();
  void refresh();
  void showStatus(const Result<QString>& status);
  void showBusy(bool busy);
  void chooseFile();
  void exportTo(const QString& chosen);
  void start(const ExportRequest& request);
  void finish(const Result<Exported>& result);

  ExportForm* form_;
  ExportPreview* preview_;
  QLabel* status_;
  QProgressBar* progress_;
  QPushButton* cancel_;
  QPushButton* export_;
  /// Not Background's own cancel: only the result tells whether it came in time.
  bool stopping_ = false;
  Background exporting_{this};
};

} // namespace katascope
