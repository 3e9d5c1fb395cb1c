#include "app/katas/Kata.h"
#include "core/kata/Text.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"

#include <set>

using namespace katascope;
using namespace katascope::test;

/// What every kata owes the window, the presenter and the exporter.
class KataContractTest : public QObject {
  Q_OBJECT

  /// Every step of a short trace; the ends and an even spread of a long one.
  static std::set<Step> stepsOf(const BuiltSlide& built, int most) {
    std::set<Step> steps{built.range.last};
    const int stride = 1 + built.range.count() / most;
    for (int index = 0; index < built.range.count(); index += stride) {
      steps.emplace(index);
    }
    return steps;
  }

  static void addExamples() {
    QTest::addColumn<QString>("kata");
    QTest::addColumn<KataInput>("input");
    for (const Kata& kata : allKatas()) {
      for (const Example& example : kata.info.examples) {
        QTest::newRow(qUtf8Printable(kata.info.id + ": " + example.title))
            << kata.info.id << kata.info.inputOf(example);
      }
    }
  }

  static BuiltSlide exampleSlide() {
    QFETCH(QString, kata);
    QFETCH(KataInput, input);
    return slideOf(kata, *input.text, input.options);
  }

private slots:
  void everyStepHasACaptionAndARealLine_data() { addExamples(); }
  void everyStepHasACaptionAndARealLine() {
    const BuiltSlide built = exampleSlide();
    for (const Step step : stepsOf(built, 20'000)) {
      const Explanation explanation = built.solvedInput->explain(step);
      QVERIFY(explanation.caption.ends_with('.'));
      QVERIFY(!explanation.variables.empty());
      QVERIFY(!explanation.code.empty());
      std::string code;
      for (const CodePointer& pointer : explanation.code) {
        const auto line = pointer.listing->lineOf(pointer.mark);
        QVERIFY2(line && !pointer.listing->lines().at(*line).empty(), pointer.mark.c_str());
        code += join(pointer.listing->lines(), "\n");
      }
      for (const Variable& variable : explanation.variables) {
        QVERIFY2(code.find(variable.name) != std::string::npos, variable.name.c_str());
      }
    }
  }

  void nothingOverlapsOrIsCutOff_data() { addExamples(); }
  void nothingOverlapsOrIsCutOff() {
    const BuiltSlide built = exampleSlide();
    for (const Step step : stepsOf(built, 12)) {
      QCOMPARE(layoutFaults(*built.slide, step), QStringList());
    }
  }

  void captionAndCodeCanBeReadFromTheBack_data() { addExamples(); }
  void captionAndCodeCanBeReadFromTheBack() {
    const BuiltSlide built = exampleSlide();
    for (const Step step : stepsOf(built, 6)) {
      const TextLog log = textOf(*built.slide, {step});
      const auto sizeOf = [&](const std::string& text) {
        const auto entry =
            std::ranges::find(log.entries, QString::fromStdString(text), &TextLog::Entry::text);
        return entry == log.entries.end() ? 0 : entry->size;
      };
      const Explanation explanation = built.solvedInput->explain(step);
      QVERIFY(sizeOf(explanation.caption) >= 32);
      for (const auto& [listing, mark, title] : explanation.code) {
        QVERIFY(sizeOf(listing->lines().at(listing->lineOf(mark).value())) >= 22);
      }
    }
  }

  void aFrameDoesNotDependOnThoseBeforeIt_data() { addExamples(); }
  void aFrameDoesNotDependOnThoseBeforeIt() {
    const BuiltSlide used = exampleSlide();
    const Theme& theme = allThemes().front();
    const QSize size(640, 360);
    const Moment middle{Step(used.range.count() / 2), 0.4};
    Frame{*used.slide, allThemes().back(), {Step(1)}}.image(size / 2);
    Frame{*used.slide, theme, {used.range.last}}.image(size);
    QCOMPARE((Frame{*used.slide, theme, middle}.image(size)),
             (Frame{*exampleSlide().slide, theme, middle}.image(size)));
  }

  void refusesEmptyAndStrangeInputWithAPlace() {
    for (const Kata& kata : allKatas()) {
      for (const char* text : {"", " \n ", "[?"}) {
        const auto refused = kata.info.solve({shareText(text)});
        QVERIFY2(!refused, qPrintable(kata.info.id));
        QVERIFY2(refused.error().place.line > 0, refused.error().message.c_str());
      }
    }
  }
};

KATASCOPE_TEST(KataContractTest)
#include "KataContractTest.moc"
