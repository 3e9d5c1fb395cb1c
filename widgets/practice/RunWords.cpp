#include "widgets/practice/RunWords.h"

#include "core/story/review/Practice.h"

#include <QCoreApplication>

namespace katascope {
namespace {

using story::Phase;

class RunWords {
  Q_DECLARE_TR_FUNCTIONS(RunWords)

public:
  explicit RunWords(const story::Story& practice)
      : practice_(practice), run_(practice.chapters.back()) {
    for (const story::TestResult& test : run_.tests) {
      if (!test.passed) {
        failing_ << QString::fromStdString(test.name);
      }
    }
  }

  QString headline() const {
    if (run_.phase == Phase::Broken) {
      return neverEnds(run_) ? tr("The run never ends") : tr("The tests could not run");
    }
    if (!failing_.isEmpty()) {
      return failing_.size() == 1 ? tr("%1 fails").arg(failing_.front())
                                  : tr("%1 tests fail").arg(failing_.size());
    }
    if (run_.tests.empty() || !passes(run_.phase)) {
      return passes(run_.phase) ? tr("The test command passes") : tr("The test command fails");
    }
    return run_.tests.size() == 1 ? tr("The test passes")
                                  : tr("All %1 tests pass").arg(run_.tests.size());
  }

  QString advice() const {
    if (neverEnds(run_)) {
      return tr("Look for a loop that never stops, or a function that always calls itself. "
                "Stepping through shows where.");
    }
    if (run_.disagreeing && !run_.disagreeing->empty()) {
      return tr("%1 disagrees with the kata: a right solution fails it. Look at the test before "
                "the code.")
          .arg(QString::fromStdString(run_.disagreeing->front().test));
    }
    if (const auto lost = lostTestAt(practice_, practice_.lastChapter())) {
      const QString name = QString::fromStdString(lost->name);
      return (lost->isSkipped ? tr("%1 is skipped.") : tr("%1 has been removed.")).arg(name) +
             u' ' +
             (lost->wasFailing ? tr("It was failing, and was not mended.")
                               : tr("Nothing guards what it asked for."));
    }
    if (run_.phase == Phase::Broken) {
      return tr("The tests cannot tell anything until this is mended. Mend it, and save.");
    }
    return passes(run_.phase) ? adviceOnGreen() : adviceOnRed();
  }

private:
  QString adviceOnRed() const {
    if (run_.tests.size() <= 1 && !failing_.isEmpty() &&
        !passedBefore(practice_, run_.tests.front().name) && hadMoreTests()) {
      return tr("Your other tests did not run. Does the code still load?");
    }
    for (const QString& name : failing_.mid(0, 20)) {
      if (passedBefore(practice_, name.toStdString()) == true) {
        return tr("%1 passed before. Mend your last change, or take it back.").arg(name);
      }
    }
    const auto wantsAnotherForm = [](const story::TestResult& test) {
      return !test.passed && test.outcome && test.outcome->passed();
    };
    if (std::ranges::any_of(run_.tests, wantsAnotherForm)) {
      return tr(
          "The values are right, and a test still fails. Compare their types, such as 7 and '7'.");
    }
    if (failing_.isEmpty()) {
      return tr("No test is named as failing. Read the output, and save.");
    }
    return failing_.size() > 1 ? tr("Take one test at a time. Write the least code that passes it.")
                               : tr("Write the least code that passes it, and save.");
  }

  bool hadMoreTests() const {
    return practice_.at(practice_.lastChapter().previous()).tests.size() > run_.tests.size();
  }

  QString adviceOnGreen() const {
    const story::Score score = run_.score.value_or(story::Score{0, 1});
    if (score.isWhole()) {
      return tr("Every case is right. Tidy up, challenge your tests, and review how you got here.");
    }
    if (score.notRun > 0) {
      return tr("Your tests pass, but on other cases the code hangs or stops. Look for a loop that "
                "never ends.");
    }
    if (isUntestedChange(practice_, practice_.lastChapter())) {
      const bool isWorse =
          score.right < practice_.at(practice_.lastChapter().previous()).score.value().right;
      return isWorse ? tr("That change broke cases that were right, and no test noticed. Write one "
                          "that would.")
                     : tr("That changed what the code does, and no test asked for it. Write one "
                          "that would have.");
    }
    return score.nextRule.empty()
               ? tr("Tidy up, or write the next test and see it fail.")
               : tr("Tidy up, or write the next test, for “%1”, and see it fail.")
                     .arg(QString::fromStdString(score.nextRule));
  }

  const story::Story& practice_;
  const story::Chapter& run_;
  QStringList failing_;
};

} // namespace

QString headlineOf(const story::Story& practice) {
  return RunWords(practice).headline();
}

QString adviceOn(const story::Story& practice) {
  return RunWords(practice).advice();
}

} // namespace katascope
