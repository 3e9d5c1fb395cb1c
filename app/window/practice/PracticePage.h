#pragma once

#include "app/katas/Kata.h"
#include "app/models/practice/PracticeModel.h"
#include "app/window/ModePage.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace katascope {

class CommandsForm;
class LightBand;
class RunView;
namespace story {
class StoryWidget;
}

/// Practise: the light of a folder that is watched, over its last run or an earlier change.
class PracticePage : public ModePage {
  Q_OBJECT

public:
  /// It opens the folder that this kata was last practised in, and waits there for a save.
  PracticePage(const Kata& kata, Preferences& preferences, QWidget* parent = nullptr);

  const practice::PracticeModel& model() const { return model_; }

  /// The story so far, if there is one.
  std::optional<SlideSpec> stagedSlide() const override;
  std::optional<SlideSpec> liveSlide() const override;
  void open(const QString& folder);
  void store() override { model_.close(); }

protected:
  void keyPressEvent(QKeyEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

private:
  void addActions();
  QPushButton* projectButton();

  /// Its story without the smallest failures, unless hints have been asked for.
  SharedStory shownStory() const;
  void createPractice();
  void chooseFolder();
  void closePractice();
  void editCommands();
  /// Agrees to the commands if it is asking, and else runs them again.
  void run();
  void copyTest();
  void explore();
  void stepThrough();
  void pick(std::optional<Step> run);
  void keepOnTop();

  void refresh();
  void showRun();
  void showChange(Step run);
  void enableCaseActions();
  QString advice() const;
  QString folderKey() const;

  const Kata& kata_;
  practice::PracticeModel model_;
  bool isEditingCommands_ = false;
  /// The user has said "Not now" to these.
  std::optional<story::Commands> declined_;
  /// The run whose change is shown, if one is.
  std::optional<Step> picked_;

  /// The story that a live show was last told of.
  SharedStory shownLive_;
  QAction* new_ = nullptr;
  QAction* open_ = nullptr;
  QAction* hints_ = nullptr;
  QAction* copy_ = nullptr;
  QAction* explore_ = nullptr;
  QAction* trace_ = nullptr;
  QAction* challenge_ = nullptr;
  QAction* review_ = nullptr;
  QAction* onTop_ = nullptr;
  /// For the buttons on the page itself, which show only while they are of use.
  QAction* askForHint_ = nullptr;
  QAction* startNew_ = nullptr;
  QAction* startOwn_ = nullptr;
  /// These need an open folder.
  QList<QAction*> ofProject_;

  LightBand* band_;
  QStackedWidget* faces_;
  CommandsForm* form_;
  QLabel* advice_;
  QLabel* warnings_;
  QPushButton* run_;
  QPushButton* project_ = nullptr;
  RunView* runView_ = nullptr;
  story::StoryWidget* change_ = nullptr;
};

} // namespace katascope
