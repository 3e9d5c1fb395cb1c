#pragma once

#include "app/models/KataInfo.h"
#include "app/stories/StorySpec.h"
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
  /// Hands out a story's chapter instead, in the language that it has.
  NewPracticeDialog(const KataInfo& kata, SharedStory story, Step chapter, QWidget* parent);

  void accept() override;

signals:
  /// With a remark on what the project lacks, which is usually empty.
  void made(const QString& folder, const QString& remark);

private:
  const practice::Language& language() const;
  void showLanguage();
  void suggestFolder();
  void chooseParent();

  const KataInfo& kata_;
  /// Null for a starter.
  SharedStory story_;
  Step chapter_;
  /// Where the suggested folder goes.
  QString parent_;
  QComboBox* languages_;
  QLineEdit* folder_;
  QLineEdit* who_;
  QLabel* note_;
};

} // namespace katascope
