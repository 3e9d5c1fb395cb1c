#pragma once

#include "app/models/SlideSpec.h"
#include "app/models/record/RecordModel.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace katascope {

class RecordForm;

/// Story ▸ Record. It runs no command until Try or Record is pressed, and deletes itself.
class RecordDialog : public QDialog {
  Q_OBJECT

public:
  explicit RecordDialog(QWidget* parent);

  /// While commands run, it stops them and stays open.
  void reject() override;

signals:
  void recorded(const katascope::SharedStory& story, const QString& remark);

private:
  using Work = void (record::RecordModel::*)(const record::Request&);

  void start(Work work, const QString& words);
  void showRunning(bool running);
  void showTrial(const story::Results& results);
  void showRecording(const record::Recording& recording);
  void showNews(const QString& headline, bool isGood, const QString& details = {});
  void deliver();

  record::RecordModel model_;
  RecordForm* form_;
  QLabel* headline_;
  QPlainTextEdit* details_;
  QProgressBar* progress_;
  QPushButton* try_;
  QPushButton* record_;
  QPushButton* keep_;
  std::optional<record::Recording> recording_;
};

} // namespace katascope
