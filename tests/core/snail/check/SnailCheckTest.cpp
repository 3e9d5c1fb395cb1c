#include "core/kata/Text.h"
#include "core/snail/check/SnailChecker.h"
#include "tests/support/Solutions.h"
#include "tests/support/Test.h"

#include <set>

using namespace katascope;
using namespace katascope::snail;
using namespace katascope::test;

namespace {

Rows rowsIn(const std::string& input) {
  return readGrid(input, Shape::Any).value().grid.rows();
}

/// Peels rings, as most first solutions do.
struct Rings {
  bool needsTwoRows = false;
  bool guardsTheWayBack = true;
  int mostRings = 1000;
  bool transposed = false;

  Values operator()(const std::string& input) const {
    const Grid grid = readGrid(input, Shape::Any).value().grid;
    Values values;
    const auto take = [&](int row, int column, int dRow, int dColumn, int count) {
      for (; count > 0; --count, row += dRow, column += dColumn) {
        values.push_back(grid.at(transposed ? Cell{column, row} : Cell{row, column}));
      }
    };
    for (int k = 0; k < mostRings; ++k) {
      const int rows = grid.size().rows - 2 * k;
      const int columns = grid.size().columns - 2 * k;
      if (std::min(rows, columns) < (needsTwoRows ? 2 : 1)) {
        break;
      }
      take(k, k, 0, 1, columns);
      take(k + 1, k + columns - 1, 1, 0, rows - 1);
      if (!guardsTheWayBack || (rows > 1 && columns > 1)) {
        take(k + rows - 1, k + columns - 2, 0, -1, columns - 1);
        take(k + rows - 2, k, -1, 0, rows - 2);
      }
    }
    return values;
  }
};

/// Walks, overwriting each cell with a marker, and stops when it can go nowhere.
Values walkMarking(const std::string& input, const std::string& marker) {
  Rows rows = rowsIn(input);
  const Size size = readGrid(input, Shape::Any).value().grid.size();
  const auto open = [&](Cell cell) {
    return size.contains(cell) && rows[cell.row][cell.column] != marker;
  };
  Values values;
  Heading heading = Heading::Right;
  for (Cell here; open(here); here = ahead(here, heading)) {
    values.push_back(std::exchange(rows[here.row][here.column], marker));
    heading = open(ahead(here, heading)) ? heading : clockwise(heading);
  }
  return values;
}

Values firstOfEach(const std::string& input) {
  Values values = Rings{}(input);
  std::set<std::string> seen;
  std::erase_if(values, [&](const std::string& value) { return !seen.insert(value).second; });
  return values;
}

Values byValue(const std::string& input) {
  Values values = Rings{}(input);
  std::ranges::sort(values, {}, [](const std::string& value) { return std::stoi(value); });
  return values;
}

Values byDigits(std::string input) {
  std::erase(input, '-');
  return Rings{}(input);
}

Values recursingByCell(const std::string& input) {
  Values values = Rings{}(input);
  if (values.size() > 1000) {
    throw std::runtime_error("RecursionError");
  }
  return values;
}

Solver printing(const std::function<Values(const std::string&)>& solve,
                const std::string& open = "", const std::string& between = " ",
                const std::string& close = "\n") {
  return [=](const std::string& input) {
    const Values values = solve(input);
    return values.empty() ? "[]" : open + join(values, between) + close;
  };
}

} // namespace

class SnailCheckTest : public QObject {
  Q_OBJECT

private slots:
  void catchesWrongSolutions_data() {
    addMistakeColumns();
    const auto row = [](const char* hint, const auto& solve, const char* smallest) {
      addMistake(hint, printing(solve), smallest);
    };
    addMistake(
        "other lines come before it",
        [](auto& in) { return "got " + in + '\n' + printing(Rings{})(in); }, "[[]]");
    addMistake("more around it", printing(Rings{}, "Result: "), "[[1]]");
    addMistake(
        "whatever the input", [](auto&) { return "[]"; }, "[[1]]");
    addMistake(
        "printed nothing", [](auto&) { return ""; }, "[[1]]");
    row("centre cell is missing", Rings{.needsTwoRows = true}, "[[1]]");
    row("outer ring", Rings{.mostRings = 1}, "[[1,2,3],[4,5,6],[7,8,9]]");
    row("anticlockwise", Rings{.transposed = true}, "[[1,2],[3,4]]");
    row(
        "with a zero", [](auto& in) { return walkMarking(in, "0"); }, "[[0]]");
    row(
        "negative value", [](auto& in) { return walkMarking(in, "-1"); }, "[[-1]]");
    row("Repeated values are dropped", firstOfEach, "[[1,1],[3,4]]");
    row("sorted by value", byValue, "[[1,2],[3,4]]");
    row("Minus signs", byDigits, "[[-1]]");
    row(
        "Only the empty grid", [](auto& in) { return in == "[[]]" ? Values{"nil"} : Rings{}(in); },
        "[[]]");
  }

  void catchesWrongSolutions() {
    const check::Report report = reportOnMistake(SnailChecker());
    QTEST(QString::fromStdString(report.counterexample.value().comparison.input), "smallest");
    QVERIFY(report.runs < 46);
  }

  void catchesASnailThatIsWrongOnAnyOneSideUpTo12() {
    for (std::size_t side = 1; side <= 12; ++side) {
      const check::Report report =
          checkOf(SnailChecker(), printing([&](const std::string& input) {
                    return rowsIn(input).size() == side ? Values{"x"} : Rings{}(input);
                  }));
      QCOMPARE(report.counterexample.value().size, toText(Size{int(side), int(side)}));
    }
  }

  void namesNoTraitThatSomeFailureLacks() {
    const auto zeroTrouble = [](const std::function<Values(const std::string&)>& other) {
      return checkOf(SnailChecker(), printing([=](const std::string& input) {
                       return input == "[[]]" || input == "[[10]]" ? other(input)
                                                                   : walkMarking(input, "0");
                     }))
          .wrongAnswer()
          ->hint.words;
    };
    QVERIFY(zeroTrouble(Rings{}).starts_with("Only grids with a zero"));
    QCOMPARE(zeroTrouble([](auto& in) { return in == "[[]]" ? Values{"nil"} : Rings{}(in); }), "");
    QCOMPARE(zeroTrouble([](auto&) -> Values { throw std::runtime_error("boom"); }), "");
  }

  void tellsSlowFromWrong() {
    const auto hangingIf = [](const std::function<bool(std::size_t side)>& hangs,
                              const Rings& rings, check::GroupTitles skipped = {}) {
      return runCheck(SnailChecker(),
                      [&](const std::string& input, double) {
                        return hangs(rowsIn(input).size())
                                   ? check::Run{.ending = check::Ending::TimedOut}
                                   : check::Run{.output = printing(rings)(input)};
                      },
                      {.skipped = std::move(skipped)})
          .value();
    };
    const auto saysSlow = [](const check::Report& report) {
      return report.fault()->words.find("right, but slow") != std::string::npos;
    };
    const auto large = [](std::size_t side) { return side > 100; };
    const check::Report slow = hangingIf(large, {});
    QVERIFY(saysSlow(slow));
    QCOMPARE(hintOf(slow), "Give it a longer timeout, or skip the group \"Large\".");
    QVERIFY(textOf(slow).find("input (120 × 120):") != std::string::npos);
    QVERIFY(textOf(slow).size() < 2000);
    QVERIFY(hangingIf(large, {}, {"Large"}).passed());
    QVERIFY(saysSlow(hangingIf([](std::size_t side) { return side >= 10; }, {})));
    QVERIFY(!saysSlow(hangingIf(large, {.needsTwoRows = true})));
    QVERIFY(!saysSlow(hangingIf([](std::size_t side) { return side == 7; }, {})));
    QVERIFY(!saysSlow(hangingIf([](std::size_t) { return true; }, {})));
  }

  void asksForRectanglesOnlyWhenToldTo() {
    const Solver solver = printing(Rings{.guardsTheWayBack = false});
    QVERIFY(checkOf(SnailChecker(), solver).passed());
    const check::Report report = checkOf(SnailChecker(Shape::Any), solver);
    QCOMPARE(report.counterexample.value().comparison, (Comparison{"[[1,2]]", "1 2", "1 2 1"}));
    QCOMPARE(hintOf(report), "When only one row or column is left, your path walks back along it.");
  }

  void findsTheSmallestGridThatOverflowsTheStack() {
    const check::Report report = checkOf(SnailChecker(), printing(recursingByCell));
    QCOMPARE(report.counterexample.value().verdict, check::Verdict::Crashed);
    QCOMPARE(rowsIn(report.counterexample.value().comparison.input).size(), 32U);
    QCOMPARE(*report.counterexample.value().errors, "RecursionError");
    QVERIFY(report.runs <= static_cast<int>(report.cases.size()) + 7);
  }

  void passesRightSolutionsWhateverTheirHabits() {
    for (const Solver& solver :
         {printing(Rings{}), printing(Rings{}, "[", ", ", "]"), printing(Rings{}, "(", " ", ")"),
          printing(Rings{}, "", "\r\n"), printing(Rings{}, "[", ".0, ", ".0]"),
          printing(Rings{}, "['", "', '", "']")}) {
      QVERIFY(checkOf(SnailChecker(Shape::Any), solver).passed());
    }
  }

  void doesNotTakeOtherNumbersForTheRightOnes() {
    for (const char* output : {"1", "100", "10.5", "10.01", "-10", "1 0", "10 10"}) {
      QVERIFY2(!check::isRight(SnailChecker().compare("[[10]]", output)), output);
    }
  }

  void keepsEveryCaseWithinTheProtocol() {
    for (const check::CaseResult& planned :
         plannedReport(SnailChecker(Shape::Any), {.seed = 7}).cases) {
      QVERIFY(planned.input.size() < 100'000);
      QCOMPARE(planned.input.find_first_not_of("[],-0123456789"), std::string::npos);
    }
  }

  void comparesAPastedAnswerToAnyGrid() {
    const SnailChecker checker;
    const std::string input = checker.readCase("a b,é\nc,08").value().input;
    QVERIFY(checkOutput(checker, input, "['a b', 'é', '08', 'c']").passed());
    QVERIFY(!checkOutput(checker, input, "a b é 8 c").passed());
    QVERIFY(!checker.readCase("count 1000"));
  }
};

KATASCOPE_TEST(SnailCheckTest)
#include "SnailCheckTest.moc"
