#include "app/katas/Kata.h"
#include "core/kata/Text.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"

#include <ranges>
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
      // Each value of the first option, which is the one that changes the picture most.
      for (const OptionSpec& option : kata.info.options | std::views::take(1)) {
        for (const OptionSpec::Choice& choice : option.choices | std::views::drop(1)) {
          KataInput input = kata.info.inputOf(kata.info.examples.front());
          input.options[option.key] = choice.value;
          QTest::addRow("%s %s", option.key.c_str(), choice.value.c_str()) << kata.info.id << input;
        }
      }
    }
  }

  static BuiltSlide exampleSlide(const Panes& panes = {}) {
    QFETCH(QString, kata);
    QFETCH(KataInput, input);
    Job job;
    return buildSlide({KataSpec{kata, input, panes}}, job).value();
  }

  static KataSlideLayout layoutOf(const BuiltSlide& built, QSize size) {
    return dynamic_cast<const KataSlide&>(*built.slide).layoutIn(QRect({}, size), Scale(size));
  }

  static void holdToItsCode(const Explanation& explanation) {
    QVERIFY(explanation.caption.ends_with('.'));
    QVERIFY(!explanation.variables.empty());
    QVERIFY(!explanation.code.empty());
    std::string code;
    for (const CodePointer& pointer : explanation.code) {
      const auto line = pointer.listing->lineOf(pointer.mark);
      QVERIFY2(line && !pointer.listing->lines().at(line.value()).empty(), pointer.mark.c_str());
      code += join(pointer.listing->lines(), "\n");
    }
    for (const Variable& variable : explanation.variables) {
      QVERIFY2(code.find(variable.name) != std::string::npos, variable.name.c_str());
    }
  }

private slots:
  void everyStepHasACaptionAndARealLine_data() { addExamples(); }
  void everyStepHasACaptionAndARealLine() {
    const BuiltSlide built = exampleSlide();
    for (const Step step : stepsOf(built, 20'000)) {
      for (const ListingLanguage& language : listingLanguages()) {
        holdToItsCode(built.solvedInput->explain(step).inLanguage(std::string(language.id)));
      }
    }
  }

  void nothingOverlapsOrIsCutOff_data() { addExamples(); }
  void nothingOverlapsOrIsCutOff() {
    const BuiltSlide built = exampleSlide();
    for (const Step step : stepsOf(built, 12)) {
      QCOMPARE(layoutFaults(*built.slide, step), QStringList());
    }
    for (const Panes& panes :
         {Panes{false, true}, Panes{false, false}, Panes{true, true, "python"}}) {
      QCOMPARE(layoutFaults(*exampleSlide(panes).slide, built.range.last), QStringList());
    }
  }

  void allCanBeReadFromTheBack_data() { addExamples(); }
  void allCanBeReadFromTheBack() {
    QFETCH(QString, kata);
    const BuiltSlide built = exampleSlide();
    // The labels of a large grid, or of a table of many hands.
    const bool crowded = built.range.count() > 50 ||
                         built.slide->caption({}).contains(QRegularExpression("^[3-9] hands"));
    const auto labels = [&](QSize size) {
      return crowded ? layoutOf(built, size).picture.main : QRectF();
    };
    for (const Step step : stepsOf(built, 30)) {
      QCOMPARE(smallPrint(*built.slide, step, labels), QStringList());
    }
    QVERIFY(textOf(*built.slide, {}).shows(findKata(kata).value()->info.guide.task));
  }

  void thePictureIsTheLargestPart_data() { addExamples(); }
  void thePictureIsTheLargestPart() {
    const auto areaOf = [](const QRectF& rect) { return rect.width() * rect.height(); };
    for (const QSize size : {QSize(1920, 1080), QSize(1440, 1080)}) {
      const KataSlideLayout layout = layoutOf(exampleSlide(), size);
      const double picture = areaOf(layout.picture.main) + areaOf(layout.picture.foot);
      QVERIFY(picture > areaOf(layout.code) + areaOf(layout.variables));
      QVERIFY(picture > 0.35 * areaOf(QRect({}, size)));
      QVERIFY(areaOf(layoutOf(exampleSlide({false, false}), size).picture.main) >
              0.64 * areaOf(QRect({}, size)));
    }
  }

  void everyStepChangesThePictureAndLeavesTimeToRead_data() { addExamples(); }
  void everyStepChangesThePictureAndLeavesTimeToRead() {
    const BuiltSlide built = exampleSlide({false, false});
    const QSize size(480, 270);
    const PictureArea area = layoutOf(built, size).picture;
    const auto pictureAt = [&](Step step) {
      return Frame{*built.slide, allThemes().front(), {step}}.image(size).copy(
          (area.main | area.foot).toRect());
    };
    for (const Step step : stepsOf(built, built.range.count() > 60 ? 12 : 61)) {
      // Where a cell is smaller than a pixel, it takes many steps to change one.
      const Step before(std::max(0, step.index - 1 - built.range.count() / 500));
      QVERIFY2(step == Step() || pictureAt(before) != pictureAt(step),
               qPrintable(built.slide->caption(step)));
      const auto words = static_cast<double>(built.slide->caption(step).count(' ') + 1);
      QVERIFY(words <= 18);
      QVERIFY(built.range.count() > 30 || built.slide->secondsFor(step) >= words / 4);
    }
  }

  void theCaptionGivesWayToTheNext() {
    const BuiltSlide built = slideOf("diamond", "C");
    const auto shows = [&](double fraction, int step) {
      return textOf(*built.slide, {Step(2), fraction}).shows(built.slide->caption(Step(step)));
    };
    QVERIFY(shows(0, 1) && !shows(0, 2));
    for (int percent = 0; percent < 20; ++percent) {
      QVERIFY(!shows(percent / 100.0, 1) || !shows(percent / 100.0, 2));
    }
    QVERIFY(!shows(0.2, 1) && shows(0.2, 2));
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
