#pragma once

#include "app/models/KataInfo.h"
#include "app/stories/practice/Starters.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace katascope {

/// Makes a starter of a kata, in the language and the folder that the user chooses. Deletes itself.
class NewPracticeDialog : public QDialog {
  Q_OBJECT

public:
  NewPracticeDialog(const KataInfo& kata, QWidget* parent);

  void accept() override;

signals:
  void made(const QString& folder);

private:
  const practice::Language& language() const;
  void showLanguage();
  void suggestFolder();
  void chooseParent();

  const KataInfo& kata_;
  /// Where the suggested folder goes.
  QString parent_;
  QComboBox* languages_;
  QLineEdit* folder_;
  QLabel* note_;
};

} // namespace katascope
