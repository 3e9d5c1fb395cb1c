#pragma once

#include "app/models/talk/Talk.h"

#include <QDialog>

namespace katascope {

class Rehearsal;

/// Rehearses a talk, and lists how each slide fared. Closing it stops the rehearsal and deletes it.
class RehearsalDialog : public QDialog {
  Q_OBJECT

public:
  RehearsalDialog(const Talk& talk, QWidget* parent);
  ~RehearsalDialog() override;

signals:
  void slideChosen(int index);

private:
  std::unique_ptr<Rehearsal> rehearsal_;
};

} // namespace katascope
