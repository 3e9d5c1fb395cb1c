#include "core/snail/Answer.h"
#include "core/snail/Trace.h"
#include "core/snail/shown/Methods.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::snail;

namespace {

std::vector<Size> smallSizes() {
  std::vector<Size> sizes{{0, 0}};
  for (int rows = 1; rows <= 12; ++rows) {
    for (int columns = 1; columns <= 12; ++columns) {
      sizes.push_back({rows, columns});
    }
  }
  return sizes;
}

std::string jsonAnswer(const Grid& grid) {
  CollectedAnswers sink;
  writeAnswer(grid, AnswerFormat::Json, sink);
  return sink.answers;
}

} // namespace

class SnailTraceTest : public QObject {
  Q_OBJECT

private slots:
  void givesKnownAnswers() {
    QCOMPARE(answerOf(Grid()), "");
    QCOMPARE(answerOf(Grid::counting({3, 3})), "1 2 3 6 9 8 7 4 5");
    QCOMPARE(answerOf(Grid::counting({4, 2})), "1 2 4 6 8 7 5 3");
    QCOMPARE(jsonOf(Grid::spiral({3, 3})), "[[1,2,3],[8,9,4],[7,6,5]]");
  }

  // SplitMix64 from seed 0 starts 0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F.
  void randomDigitsAreFixedByTheSeed() {
    QCOMPARE(answerOf(Grid::random({1, 3}, 0)), "5 0 9");
    QVERIFY(Grid::random({4, 4}, 1).rows() != Grid::random({4, 4}, 2).rows());
  }

  void agreesWithBothPlainMethods() {
    for (const Size size : smallSizes()) {
      const Trace trace(Grid::counting(size));
      const Traversal walked = walk(trace.grid());
      const Traversal rotated = rotate(trace.grid());
      QCOMPARE(walked.values, rotated.values);
      QStringList words;
      for (const auto& value : walked.values) {
        words << QString::fromStdString(std::string(value));
      }
      QCOMPARE(QString::fromStdString(answerOf(trace.grid())), words.join(' '));
      QCOMPARE(trace.stepCount(), walked.size() + 1);
      for (Step step(1); step <= trace.lastStep(); step = step.next()) {
        QCOMPARE(trace.valueAt(step), walked.values[step.index - 1]);
        QCOMPARE(trace.stepOf(trace.at(step).value().cell), step);
        QCOMPARE(trace.touchedBy(step).walk, walked.touchedBy[step.index - 1]);
        QCOMPARE(trace.touchedBy(step).rotate, rotated.touchedBy[step.index - 1]);
      }
    }
  }

  void turnsOnlyAtAnEdgeOrASeenCell() {
    for (const Size size : smallSizes()) {
      const Trace trace(Grid::counting(size));
      for (Step step(2); step <= trace.lastStep(); step = step.next()) {
        const Move before = trace.at(step.previous()).value();
        const Move move = trace.at(step).value();
        const Cell straightOn = ahead(before.cell, before.leg.heading);
        QCOMPARE(move.cell, ahead(before.cell, move.leg.heading));
        QCOMPARE(move.turn.has_value(), move.cell != straightOn);
        if (move.turn) {
          QCOMPARE(move.turn->refused, straightOn);
          QCOMPARE(clockwise(move.turn->from), move.leg.heading);
          QVERIFY(move.turn->cause == Turn::Cause::Edge
                      ? !size.contains(straightOn)
                      : size.contains(straightOn) && trace.stepOf(straightOn) < step);
        }
      }
    }
  }

  void findsTheNearestTurnEitherWay() {
    for (const Size size : smallSizes()) {
      const Trace trace(Grid::counting(size));
      const auto turnsAt = [&](int index) { return index > 0 && trace.at(Step(index))->turn; };
      std::optional<Step> turn;
      for (int index = 0; index < trace.stepCount(); ++index) {
        QCOMPARE(trace.previousTurn(Step(index)), turn);
        turn = turnsAt(index) ? Step(index) : turn;
      }
      turn.reset();
      for (int index = trace.stepCount() - 1; index >= 0; --index) {
        QCOMPARE(trace.nextTurn(Step(index)), turn);
        turn = turnsAt(index) ? Step(index) : turn;
      }
    }
  }

  void seeksInTheLargestGrids() {
    const Trace square(Grid::spiral({4000, 4000}));
    QCOMPARE(square.at(square.lastStep()).value().cell, (Cell{2000, 1999}));
    QCOMPARE(square.valueAt(Step(12'345'678)), "12345678");
    QVERIFY(square.touchedBy(square.lastStep()).rotate > 42'000'000'000);
    const Trace column(Grid::counting({maxCells, 1}));
    QCOMPARE(column.stepOf({maxCells - 1, 0}), column.lastStep());
  }

  void writesJsonNumbersOnlyIfEveryCellIsOne() {
    QCOMPARE(jsonAnswer(Grid::spiral({2, 2})),
             "{\"grid\":[[1,2],[4,3]],\"path\":[[0,0],[0,1],[1,1],[1,0]],\"result\":[1,2,3,4]}\n");
    QCOMPARE(jsonAnswer(Grid()), "{\"grid\":[[]],\"path\":[],\"result\":[]}\n");
    QCOMPARE(jsonOf(Grid::of({{"-1.5e+3", "0"}})), "[[-1.5e+3,0]]");
    QCOMPARE(jsonOf(Grid::of({{"1", "a\"b"}})), "[[\"1\",\"a\\\"b\"]]");
    for (const char* text : {"08", "1.", ".5", "+1", "-", "1e", "0x1", "NaN", ""}) {
      QVERIFY2(!isJsonNumber(text), text);
    }
  }

  void streamsALongAnswerInPieces() {
    struct Counter final : AnswerSink {
      std::size_t total = 0;
      std::size_t longest = 0;
      void write(std::string_view text) override {
        total += text.size();
        longest = std::max(longest, text.size());
      }
      void warn(const Diagnostic& /*warning*/) override {}
      void fail(const Diagnostic& /*error*/) override {}
    } sink;
    writeAnswer(Grid::random({500, 500}, 1), AnswerFormat::Text, sink);
    QCOMPARE(sink.total, 500'000U);
    QVERIFY(sink.longest < 100'000);
  }
};

KATASCOPE_TEST(SnailTraceTest)
#include "SnailTraceTest.moc"
