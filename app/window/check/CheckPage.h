#pragma once

#include "app/window/ModePage.h"
#include "app/window/check/CheckViews.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace katascope {

class CaseBoard;
class OptionBoxes;
class PastePanel;
class TabRow;

/// Tests the user's own solution, by running it or from an output that they paste.
class CheckPage : public ModePage {
  Q_OBJECT

public:
  CheckPage(const Kata& kata, Preferences& preferences, QWidget* parent = nullptr);

  const CheckModel& model() const { return model_; }

  std::optional<SlideSpec> stagedSlide() const override;
  void store() override;

protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

private:
  /// In the order of the tabs.
  enum class Source { Command, Paste };

  void buildSideColumn();
  void buildMainColumn();
  QWidget* commandRow();
  QLayout* statusRows();
  void addCheckActions();

  void run();
  /// Says whether anything was running.
  bool stop();
  void explore();
  void stepThrough();
  void setSource(Source source);
  void showBoard();
  void chooseOption(const std::string& key, const std::string& value);
  void pick(std::optional<std::size_t> index);
  void refresh();
  CheckView pastedView();
  void present(CheckView view);

  const Kata& kata_;
  CheckModel model_;
  CheckViews views_{kata_, model_};
  Source source_ = Source::Command;
  /// The case that the user has asked to see, in place of the counterexample.
  std::optional<std::size_t> picked_;
  bool showsOtherFailure_ = false;
  std::optional<KataSpec> shown_;
  std::optional<Remedy> shownRemedy_;

  TabRow* sources_ = nullptr;
  OptionBoxes* options_ = nullptr;
  PastePanel* pastePanel_ = nullptr;
  /// Shown only while a command is the source.
  std::vector<QWidget*> runWidgets_;
  QLineEdit* command_ = nullptr;
  QPushButton* runButton_ = nullptr;
  QLabel* status_ = nullptr;
  QProgressBar* progress_ = nullptr;
  QPushButton* smallestButton_ = nullptr;
  QPushButton* otherButton_ = nullptr;
  QPushButton* remedyButton_ = nullptr;
  QPushButton* exploreButton_ = nullptr;
  QPushButton* traceButton_ = nullptr;
  StageView* view_ = nullptr;
  QWidget* errorsField_ = nullptr;
  QPlainTextEdit* errors_ = nullptr;
  CaseBoard* board_ = nullptr;
};

} // namespace katascope
