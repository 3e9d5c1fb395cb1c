#include "widgets/practice/RunView.h"

#include "core/kata/Comparison.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Layouts.h"
#include "widgets/practice/Card.h"
#include "widgets/practice/RuleList.h"
#include "widgets/stage/SceneView.h"
#include "widgets/stage/WindowStyle.h"
#include "widgets/stage/Words.h"

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace katascope {
namespace {

/// Scrolls only below its least height, where a plain widget would scroll below the one it prefers.
class ScrolledContent : public QWidget {
public:
  int heightForWidth(int width) const override { return layout()->minimumHeightForWidth(width); }
};

Row buttonsWhileEnabled(const QList<QAction*>& actions) {
  Row row({});
  for (QAction* action : actions) {
    QPushButton* button = wideButtonFor(
        action, action->priority() == QAction::HighPriority ? Role::Primary : Role::Plain);
    row.layout()->addWidget(button);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
  }
  row.layout()->addStretch();
  return row;
}

EvidenceBox::Evidence evidenceOf(const story::TestResult& test, const story::Story& practice) {
  const QString place = QString::fromStdString(test.place);
  const story::FileChanges files = allFilesAfter(practice.chapters);
  const auto file = files.find(place.section(u':', 0, -2).toStdString());
  return {QString::fromStdString(test.message), file == files.end() ? nullptr : file->second,
          place.section(u':', -1).toInt() - 1};
}

} // namespace

RunView::RunView(const QList<QAction*>& actions, QAction* onTests, QWidget* parent)
    : QScrollArea(parent), words_(plainLabel({})), picture_(new SceneView),
      evidence_(new EvidenceBox(tr("Failure"))), output_(new EvidenceBox(tr("Output"))),
      allOutput_(pushButton(tr("All output"), Role::Tab)), tests_(new QListWidget),
      rules_(new RuleList), outputCard_(new Card(grow(output_), allOutput_)),
      testsCard_(new Card(grow(Column{grow(tests_), buttonsWhileEnabled({onTests})}))),
      rulesCard_(new Card(rules_)),
      side_(Column{grow(testsCard_), rulesCard_}.spacing(8).widget()) {
  words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  words_->setFont(fontOf(Face::Sans, 16));
  words_->setMinimumWidth(1);
  allOutput_->setCheckable(true);
  allOutput_->setStyleSheet(QStringLiteral("QPushButton { padding: 1px 8px; }"));
  tests_->setAccessibleName(tr("Tests"));
  tests_->setUniformItemSizes(true);
  tests_->setTextElideMode(Qt::ElideMiddle);
  tests_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  tests_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  mainCard_ = new Card(grow(Column{grow(picture_, 100), words_, grow(evidence_, 60),
                                   buttonsWhileEnabled(actions), Stretch()}
                                .spacing(8)));
  setWidget(new ScrolledContent);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFocusPolicy(Qt::NoFocus);
  columns_ =
      Row{grow(Column{grow(mainCard_, 4), outputCard_}.spacing(8), 2), grow(side_)}.spacing(8).fill(
          *widget());
  connect(allOutput_, &QPushButton::toggled, this, &RunView::showOutput);
  connect(tests_, &QListWidget::currentRowChanged, this, &RunView::showMain);
}

void RunView::showRun(Run run) {
  run_ = std::move(run);
  side_->setVisible(!chapter().tests.empty() || !chapter().skipped.empty() ||
                    run_.practice->hasScores());
  outputCard_->show();
  listTests();
  showRules();
  showOutput();
  showMain();
}

void RunView::showNotice(const QString& title, const QString& words, const QString& details,
                         std::shared_ptr<const Scene> picture) {
  side_->hide();
  outputCard_->hide();
  shownCase_.reset();
  mainCard_->setHeading(title);
  fillMain(words, {details}, std::move(picture));
  emit shownCaseChanged();
}

void RunView::listTests() {
  const QSignalBlocker quiet(tests_);
  const QString chosen = tests_->currentItem() ? tests_->currentItem()->text() : QString();
  const Theme& theme = windowTheme();
  tests_->clear();
  int current = focusAt(*run_.practice, run_.practice->lastChapter()).value_or(-1);
  int failing = 0;
  for (const story::TestResult& test : chapter().tests) {
    auto* item = new QListWidgetItem(
        (test.passed ? tr("✓ %1") : tr("✗ %1")).arg(QString::fromStdString(test.name)), tests_);
    item->setForeground(test.passed ? theme.good : theme.bad);
    if (disagreementOf(chapter(), test.name) != nullptr) {
      item->setText(tr("≠ %1 disagrees").arg(QString::fromStdString(test.name)));
      item->setForeground(theme.nowText);
    }
    item->setToolTip(plainToolTip(item->text()));
    failing += test.passed ? 0 : 1;
    current = !test.passed && item->text() == chosen ? tests_->count() - 1 : current;
  }
  for (const std::string& name : chapter().skipped) {
    (new QListWidgetItem(tr("Skipped: %1").arg(QString::fromStdString(name)), tests_))
        ->setForeground(theme.nowText);
  }
  tests_->setMinimumHeight(std::clamp(tests_->count(), 1, 4) * (fontMetrics().height() + 10) + 14);
  tests_->setCurrentRow(failing > 0 ? current : -1);
  tests_->scrollToItem(tests_->item(current));
  const QString count = QString::number(chapter().tests.size());
  const QString passing = chapter().tests.empty() ? tr("none ran") : tr("%1 passing").arg(count);
  testsCard_->setHeading(tr("Tests"),
                         failing > 0 ? tr("%1 of %2 failing").arg(failing).arg(count) : passing,
                         failing > 0 ? Role::Bad : Role::Note);
}

// While a run has no score, the last one stands, so that the page holds still.
void RunView::showRules() {
  const auto& chapters = run_.practice->chapters;
  const auto scored =
      std::ranges::find_if(chapters.rbegin(), chapters.rend(),
                           [](const story::Chapter& one) { return one.score.has_value(); });
  rulesCard_->setVisible(scored != chapters.rend());
  if (scored == chapters.rend()) {
    return;
  }
  const story::Score& score = scored->score.value();
  rules_->setScore(score);
  QString remark = tr("%1 of %2 met")
                       .arg(std::ranges::count_if(score.rules, &story::RuleProgress::isMet))
                       .arg(score.rules.size());
  if (run_.isScoring || scored != chapters.rbegin()) {
    remark = run_.isScoring ? tr("Scoring…") : tr("as of an earlier run");
  }
  rulesCard_->setHeading(tr("Rules"), remark,
                         score.isWhole() && !run_.isScoring ? Role::Good : Role::Note);
  rules_->setToolTip(QString::fromStdString(scoreText(score, run_.practice->scoreUnit)));
}

void RunView::showOutput() {
  const bool isWhole = allOutput_->isChecked();
  const QString text = QString::fromStdString(isWhole ? chapter().output : chapter().printed);
  const QString printed =
      text.isEmpty() ? tr("Your code printed nothing") : tr("What your code printed");
  outputCard_->setHeading(isWhole ? tr("All that the run printed") : printed);
  outputCard_->setVisible(!needsOutput(chapter()) || passes(chapter().phase));
  output_->setEvidence({text});
}

void RunView::showMain() {
  const story::Chapter& run = chapter();
  const int row = tests_->currentRow();
  const auto failing = row >= 0 && row < std::ssize(run.tests) && !run.tests[row].passed
                           ? run.tests.begin() + row
                           : std::ranges::find(run.tests, false, &story::TestResult::passed);
  const auto disagreeing = std::ranges::find_if(run.tests, [&](const story::TestResult& test) {
    return disagreementOf(run, test.name) != nullptr;
  });
  shownCase_.reset();
  showsTest_ = false;
  if (passes(run.phase)) {
    disagreeing == run.tests.end() ? showPass() : showFailure(*disagreeing);
  } else if (failing != run.tests.end() && run.phase == story::Phase::Red) {
    showFailure(*failing);
  } else {
    mainCard_->setHeading(tr("What the run printed"));
    outputCard_->hide();
    fillMain(QString::fromStdString(run.cause), {QString::fromStdString(run.output)}, nullptr);
  }
  emit shownCaseChanged();
}

void RunView::showFailure(const story::TestResult& test) {
  mainCard_->setHeading(QString::fromStdString(test.name), QString::fromStdString(test.place),
                        Role::Plain);
  const challenge::Disagreement* disagrees = disagreementOf(chapter(), test.name);
  QString words = QString::fromStdString(chapter().cause);
  if (test.outcome) {
    shownCase_ = {test.outcome->comparison};
  }
  if (disagrees != nullptr) {
    words = tr("“Expected” is the kata's answer to this test's input. The test wants another.");
  }
  showsTest_ = true;
  fillMain(words, evidenceOf(test, *run_.practice),
           shownCase_ ? story::pictureOf({shownCase_->comparison}, run_.scenes) : nullptr);
}

void RunView::showPass() {
  const story::Chapter& run = chapter();
  if (run.counterexample && run_.showsHints) {
    showCase(*run.counterexample);
    return;
  }
  mainCard_->setHeading(tr("What next"));
  if (run.counterexample) {
    fillMain(
        tr("Your tests pass, and the code still gets other cases wrong. Can you think of one?"), {},
        nullptr);
  } else if (run.example) {
    mainCard_->setHeading(tr("Every case is right"), tr("such as this one"));
    fillMain({}, {}, story::pictureOf({run.example->comparison}, run_.scenes));
  } else {
    fillMain(run_.isScoring ? tr("Trying your code on the kata's cases…") : tr("Your tests pass."),
             {}, nullptr);
  }
}

void RunView::showCase(const story::CheckedCase& checked) {
  shownCase_ = checked;
  Comparison drawn = checked.comparison;
  drawn.actual = checked.isAnswer ? drawn.actual : noAnswer;
  const QString input = oneLine(drawn.input, 200);
  const QString message = QString::fromStdString(checked.message);
  mainCard_->setHeading(tr("The smallest case that fails"), input, Role::Plain);
  fillMain(checked.isAnswer ? message : QString(), {checked.isAnswer ? QString() : message},
           story::pictureOf({drawn}, run_.scenes));
}

void RunView::fillMain(const QString& words, EvidenceBox::Evidence evidence,
                       std::shared_ptr<const Scene> picture) {
  words_->setText(words);
  words_->setVisible(!words.isEmpty());
  evidence_->setEvidence(std::move(evidence));
  picture_->setScene(std::move(picture));
}

void RunView::resizeEvent(QResizeEvent* event) {
  const bool isNarrow = width() < 700;
  columns_->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
  columns_->setStretchFactor(side_, isNarrow ? 0 : 1);
  QScrollArea::resizeEvent(event);
}

void RunView::keyPressEvent(QKeyEvent* event) {
  event->ignore();
}

} // namespace katascope
