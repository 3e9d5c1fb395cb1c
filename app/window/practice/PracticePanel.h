#pragma once

#include "app/models/practice/PracticeModel.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace katascope {

class CommandsForm;
class PracticeStage;

/// Practise: the stage of a practice over its buttons, or the question before its first run.
class PracticePanel : public QWidget {
  Q_OBJECT

public:
  /// It opens the folder that this kata was last practised in, and waits there for a save.
  explicit PracticePanel(const KataInfo& kata, QWidget* parent = nullptr);

  practice::PracticeModel& model() { return model_; }
  /// For the page's side column, which owns it from then on.
  QWidget* side() const { return side_; }
  /// The story so far, if there is one.
  std::optional<SlideSpec> stagedSlide() const;

  void open(const QString& folder);
  void editCommands();
  /// Agrees to the commands if it is asking, and else runs them again.
  void run();

private:
  void buildSide();
  QLayout* buttonRow();
  void createPractice();
  void chooseFolder();
  void review();
  void refresh();
  QString status() const;
  QString folderKey() const;

  const KataInfo& kata_;
  practice::PracticeModel model_;
  bool isEditingCommands_ = false;
  /// The user has said "Not now" to these.
  std::optional<story::Commands> declined_;

  QWidget* side_;
  QWidget* details_;
  QLineEdit* folder_;
  QLabel* warnings_;
  QStackedWidget* faces_;
  PracticeStage* stage_;
  CommandsForm* form_;
  QLabel* status_;
  QPushButton* now_;
  QPushButton* smallest_;
  QPushButton* run_;
  QPushButton* review_;
};

} // namespace katascope
