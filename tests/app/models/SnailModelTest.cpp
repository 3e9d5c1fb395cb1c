#include "app/models/snail/SnailModel.h"

#include "tests/support/Test.h"

#include <QSignalSpy>

using namespace katascope;

namespace {

Explanation explained(const std::string& text, const std::string& method, int step) {
  const auto solvedInput = SnailModel::declaration().solve({shareText(text), {{"method", method}}});
  return solvedInput.value()->explain(Step(step));
}

std::string markedLine(const CodePointer& code) {
  return code.listing->lines().at(code.listing->lineOf(code.mark).value());
}

} // namespace

class SnailModelTest : public QObject {
  Q_OBJECT

private slots:
  void givesTheCauseOfEachTurn() {
    QCOMPARE(explained("count 3", "walk", 6).caption, "The edge is ahead: head left, take 8.");
    const Explanation seen = explained("count 4", "walk", 13);
    QCOMPARE(seen.caption, "1 is already seen: head right, take 6.");
    QCOMPARE(markedLine(seen.code.at(0)), "    heading = clockwise(heading);");
    QCOMPARE(seen.variables,
             (std::vector<Variable>{
                 {"here", "[1, 0]"}, {"heading", "right"}, {"seen", "12 at the turn"}}));
    const Explanation taken = explained("count 4", "walk", 14);
    QCOMPARE(markedLine(taken.code.at(0)), "  result.add(grid.at(here));");
    QCOMPARE(taken.variables, (std::vector<Variable>{
                                  {"here", "[1, 2]"}, {"heading", "right"}, {"seen", "14 of 16"}}));
  }

  void showsTheRowsAsTheyLieOnceTurned() {
    const Explanation turned = explained("count 3", "rotate", 4);
    QCOMPARE(turned.variables.at(0), (Variable{"rows", "3 × 2"}));
    QCOMPARE(markedLine(turned.code.at(0)), "  rows = turnedLeft(rows);");
  }

  void endsBothWithThePriceOfEach() {
    const Explanation last = explained("count 3", "both", 9);
    QVERIFY(last.caption.ends_with("Cells touched: 13 against 22."));
    QCOMPARE(last.code.size(), 2U);
    QVERIFY(explained("count 5", "both", 25).caption.ends_with("33 against 95."));
  }

  void keepsUsersTextAsItIs() {
    QVERIFY(explained("%1 %2\n%3 %4", "walk", 3).caption.ends_with("head down, take %4."));
  }

  void refusesABadEditAndLeavesTheInput() {
    SnailModel model;
    model.setText("1 2\n3 4");
    const QSignalSpy refusals(&model, &SnailModel::editRefused);
    model.editCell({0, 0}, " ");
    QCOMPARE(*model.input().text, "1 2\n3 4");
    model.setText("1 2\n3");
    model.editCell({0, 0}, "5");
    QCOMPARE(*model.input().text, "1 2\n3");
    QCOMPARE(refusals.count(), 2);
  }

  void editsALargeGridOffTheThread() {
    SnailModel model;
    model.setText("count 120");
    model.playback().seek(Step(77));
    QSignalSpy traces(&model, &SnailModel::traceChanged);
    model.editCell({0, 1}, "x");
    QCOMPARE(traces.count(), 0);
    QVERIFY(traces.wait());
    QVERIFY(model.solvedInput()->answer().starts_with("1 x 3 "));
    QCOMPARE(model.playback().step(), Step(77));
  }
};

KATASCOPE_TEST(SnailModelTest)
#include "SnailModelTest.moc"
