#pragma once

#include "widgets/practice/EvidenceBox.h"
#include "widgets/story/pictures/OutcomePicture.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace katascope {

class Card;
class RuleList;
class SceneView;

/// A practice's last run: its failure or its next case, what it printed, its tests and its rules.
/// In a narrow window they stand one under another.
class RunView : public QScrollArea {
  Q_OBJECT

public:
  struct Run {
    std::shared_ptr<const story::Story> practice{};
    story::ComparisonScenes scenes{};
    bool showsHints = false;
    bool isScoring = false;
  };

  /// Each has a button under the failure, or under the tests, for as long as it is enabled.
  RunView(const QList<QAction*>& actions, QAction* onTests, QWidget* parent = nullptr);

  void showRun(Run run);
  /// In place of a run. The picture may be null.
  void showNotice(const QString& title, const QString& words, const QString& details,
                  std::shared_ptr<const Scene> picture);

  /// The case that is on show, if one is.
  const std::optional<story::CheckedCase>& shownCase() const { return shownCase_; }
  /// Whether that is the input of one of the tests.
  bool showsTest() const { return showsTest_; }

signals:
  void shownCaseChanged();

protected:
  void resizeEvent(QResizeEvent* event) override;
  /// The arrow keys are the page's.
  void keyPressEvent(QKeyEvent* event) override;

private:
  const story::Chapter& chapter() const { return run_.practice->chapters.back(); }
  void listTests();
  void showRules();
  void showOutput();
  void showMain();
  void showFailure(const story::TestResult& test);
  void showPass();
  void showCase(const story::CheckedCase& checked);
  void fillMain(const QString& words, EvidenceBox::Evidence evidence,
                std::shared_ptr<const Scene> picture);

  Run run_;
  std::optional<story::CheckedCase> shownCase_;
  bool showsTest_ = false;
  QLabel* words_;
  SceneView* picture_;
  EvidenceBox* evidence_;
  EvidenceBox* output_;
  QPushButton* allOutput_;
  QListWidget* tests_;
  RuleList* rules_;
  Card* mainCard_ = nullptr;
  Card* outputCard_;
  Card* testsCard_;
  Card* rulesCard_;
  QWidget* side_;
  QBoxLayout* columns_ = nullptr;
};

} // namespace katascope
