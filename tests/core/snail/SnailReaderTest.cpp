#include "core/snail/Answer.h"
#include "core/snail/reader/Reader.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::snail;

namespace {

/// The grid as JSON, or the error.
std::string gridIn(const std::string& text, Shape shape = Shape::Square) {
  const auto reading = readGrid(text, shape);
  return reading ? jsonOf(reading->grid) : describe(reading.error());
}

/// The same, with each warning's text.
std::string gridAndSkipsIn(const std::string& text) {
  std::string result = gridIn(text);
  for (const Diagnostic& warning : readGrid(text, Shape::Square).value_or(GridReading()).warnings) {
    result += " less " + std::string(warning.span.in(text));
  }
  return result;
}

void expectTwoByTwo(Form form, std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    QCOMPARE(text + " is " + gridAndSkipsIn(text), text + " is [[1,2],[3,4]]");
    QVERIFY2(readGrid(text, Shape::Square)->form == form, text.c_str());
  }
}

} // namespace

class SnailReaderTest : public QObject {
  Q_OBJECT

private slots:
  void readsListsFromManyLanguages() {
    expectTwoByTwo(Form::Brackets, {"[[1,2],[3,4]]",
                                    "[[1 2] [3 4]]",
                                    "\n [\r\n [\r\n 1,\r\n 2\r\n ],\r\n [3 , 4,],\r\n]\r\n",
                                    "[[1\u00A02]\n [3\t4]]",
                                    "[['1', '2'], [\"3\", “4”]]",
                                    "((1, 2), (3, 4))",
                                    "([1, 2], [3, 4])",
                                    "[(1, 2), (3, 4)]",
                                    "[1 2; 3 4]",
                                    "A = [1, 2;\n 3, 4;];",
                                    "[1, 2]\n[3, 4]\n",
                                    "spiral = [[1, 2], [3, 4]]",
                                    "grid =\n  [[1, 2], [3, 4]]",
                                    "array([[1, 2],\n       [3, 4]], dtype=int32)",
                                    "m = np.array(\n [[1, 2], [3, 4]]\n)",
                                    "(def my-grid [[1 2] [3 4]])",
                                    "int grid[2][N] = {{1, 2}, {3, 4}};",
                                    "int[][] grid = new int[][] {{1, 2}, {3, 4}};",
                                    "var g = new int[,]\n{ {1, 2}, {3, 4} };",
                                    "[][]int{{1, 2}, {3, 4}}",
                                    "grid := [2][2]int{\n\t{1, 2},\n\t{3, 4},\n}",
                                    "std::vector<std::vector<int>> grid{{1, 2}, {3, 4}};",
                                    "const grid: number[][] = [[1, 2], [3, 4]];",
                                    "let g: [[i32; 2]; 2] = [[1, 2], [3, 4]];"});
  }

  void readsTables() {
    expectTwoByTwo(Form::Spaces, {"1 2\n3 4", "\n 1   2\r\r 3\u00A04 \r", "\t1 2\n\t3 4"});
    expectTwoByTwo(Form::Tabs, {"1\t2\r\n3\t4\r\n", "\t1\t2\t\n\t\t\n\t3 \t 4"});
    expectTwoByTwo(Form::Semicolons, {"1;2\n3;4", "1;2;\n;;\n3;4;"});
    expectTwoByTwo(Form::Commas, {"1, 2\n3, 4", "\"1\",\"2\"\n'3' , \"4\"", "1,2,,\n,,,\n3,4,,"});
    expectTwoByTwo(Form::Markdown,
                   {"| 1 | 2 |\n|---|:-:|\n| 3 | 4 |", "1 | 2\n--|--\n3 | 4", "|1|2|\n|-|-|\n|3|4|",
                    "|  |  |\n|--|--|\n|1|2|\n|3|4|", "+---+---+\n| 1 | 2 |\n| 3 | 4 |\n+---+"});
  }

  void usesOnlyTheFirstSeparatorThatTheRowsHold() {
    QCOMPARE(gridIn("1,5;2,5\n3,5;4,5"), R"([["1,5","2,5"],["3,5","4,5"]])");
    QCOMPARE(gridIn("a;b\tc\nd\te f"), R"([["a;b","c"],["d","e f"]])");
    QCOMPARE(gridIn("\"a;b\",c\nd,e"), R"([["a;b","c"],["d","e"]])");
    QCOMPARE(gridIn("7"), "[[7]]");
    QCOMPARE(gridIn("1\n2", Shape::Any), "[[1],[2]]");
  }

  void pointsOutMatlabRowsWithoutBrackets() {
    const auto advises = [](const Diagnostic& said) {
      return said.message.ends_with("[1 2; 3 4].");
    };
    QVERIFY(advises(readGrid("1 2; 3 4", Shape::Any)->warnings.at(0)));
    QVERIFY(advises(readGrid("1 2 3;\n4 5 6;\n7 8 9", Shape::Square).error()));
    QVERIFY(std::ranges::none_of(readGrid("1 2;\n3 4;", Shape::Square)->warnings, advises));
  }

  void keepsCellsAsTyped() {
    QCOMPARE(gridIn("08 1.50\n-0 é"), R"([["08","1.50"],["-0","é"]])");
    QCOMPARE(gridIn("(5) f(x)\n'tis 5\""), "[[\"(5)\",\"f(x)\"],[\"'tis\",\"5\\\"\"]]");
    QCOMPARE(gridIn("[[1. .5]\n [-2e3 nan]]"), R"([["1.",".5"],["-2e3","nan"]])");
    QCOMPARE(gridIn("| a\\|b |\n| - |\n| c |\n| - |", Shape::Any), R"([["a|b"],["c"],["-"]])");
    QCOMPARE(gridIn(R"("a""b")"), "[[\"a\\\"b\"]]");
    QCOMPARE(gridIn("[[\"\\u00e9\\ud83d\\udc0c \\\"]\\\\\"]]"), "[[\"é🐌 \\\"]\\\\\"]]");
  }

  void warnsOfWhateverItSkipsOrGuesses() {
    for (const std::string title :
         {"My grid", "a,b", "Grid 3, of 2024", "Weight [kg],Age (y)", "Spiral", "Größe;;", "x,,"}) {
      QCOMPARE(gridAndSkipsIn(title + "\n\n1,2\n3,4"), "[[1,2],[3,4]] less " + title);
    }
    QCOMPARE(gridAndSkipsIn("Puzzle 1\n1 2\n3 4"), "[[1,2],[3,4]] less Puzzle 1");
    QCOMPARE(gridAndSkipsIn("Title\na\tb\n1\t2\n3\t4"), "[[1,2],[3,4]] less Title less a\tb");
    QCOMPARE(gridAndSkipsIn("|a|b|\n|-|-|\n|1|2|\n|3|4|"), "[[1,2],[3,4]] less |a|b|");
    QCOMPARE(gridAndSkipsIn("a | b\n--|--\n1 | 2\n3 | 4"), "[[1,2],[3,4]] less a | b");
    QCOMPARE(gridAndSkipsIn("My grid!\n[[1]]"), "[[1]] less My grid!");
    QCOMPARE(gridAndSkipsIn("```json\n[[1]]\n```\n"), "[[1]] less ```json");
    QCOMPARE(gridAndSkipsIn("1 2;\n3 4;"), "[[1,2],[3,4]] less ;");
    QCOMPARE(gridAndSkipsIn("[1 2\n3 4]"), "[[1,2],[3,4]] less [1 2\n3 4]");
    QCOMPARE(gridAndSkipsIn("vec![vec![1, 2], vec![3, 4]]"), "[[1,2],[3,4]] less vec!");
    QCOMPARE(gridAndSkipsIn("new int[][]{new int[]{1}}"), "[[1]] less new int[]");
    QCOMPARE(gridAndSkipsIn("listOf(listOf(1))"), "[[1]] less listOf");
    QCOMPARE(gridAndSkipsIn("random 1"), gridIn("random 1 seed 1") + " less random 1");
  }

  void keepsWordsThatBelongToTheGrid() {
    QCOMPARE(gridAndSkipsIn("a,b\n1,2"), R"([["a","b"],["1","2"]])");
    QCOMPARE(gridAndSkipsIn("Title\na,b\n1,2"), R"([["a","b"],["1","2"]] less Title)");
    QCOMPARE(gridIn("a,b\n1,x\n3,4", Shape::Any), R"([["a","b"],["1","x"],["3","4"]])");
    QCOMPARE(gridIn("x 2\n3 4\n5 6", Shape::Any), R"([["x","2"],["3","4"],["5","6"]])");
  }

  void followsRecipes() {
    QCOMPARE(gridIn(" COUNT\u00A02\n"), "[[1,2],[3,4]]");
    QCOMPARE(gridIn("spiral 2 × 3", Shape::Any), "[[1,2,3],[6,5,4]]");
    QCOMPARE(gridIn("Random 1x3 Seed 0", Shape::Any), "[[5,0,9]]");
    for (const char* text : {"[[]]", "{ { } }", "count 0", "spiral 0"}) {
      QVERIFY2(readGrid(text, Shape::Square).value().grid.size() == Size(), text);
    }
  }

  void refusesAndPointsAtTheCause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("marked");
    QTest::addColumn<QString>("words");
    const auto row = [](const char* text, const char* marked, const char* words) {
      QTest::newRow(text) << text << marked << words;
    };
    row(" \n,,\n", "", "no grid");
    row("[]", "[]", "[[]]");
    row("[1 2 3]", "[1 2 3]", "flat list");
    row("array([1,\n2])", "[1,\n2]", "flat list");
    row("[[],[]]", "[]", "Row 2 is empty");
    row("[[1 2 3] [4 5] [6 7 8]]", "[4 5]", "Row 2");
    row("Title\n1 2\n3 4\n5", "5", "Row 3");
    row("1,,3\n4,5,6", ",", "Cell 2 of row 1 is empty");
    row("1,2,\n4,5,6", ",", "Cell 3 of row 1 is empty");
    row("1,2\n4,5,", ",", "Cell 3 of row 2 is empty");
    row("1\t2\n\t4", "\t", "Cell 1 of row 2 is empty");
    row("[[1,,2]]", ",", "empty");
    row("[[\"\"]]", "\"\"", "empty");
    row("|1||\n|3|4|", "1|", "empty");
    row("[[1,2],[3,4]", "[", "never closed");
    row("[[1,2},[3,4]]", "}", "does not match");
    row("[[[1]]]", "[", "two deep");
    row("[[1], 2]", "2", "between the rows");
    row("[[1] x [2]]", "x", "between the rows");
    row("[[1]] [[2]]", "[[2]]", "follows the end");
    row("array([[1]]).T", ".T", "follows the end");
    row("array([[1]]", "]", "missing");
    row("[[1 ... 3]]", "...", "left out");
    row("\"1,2\n3,4", "\"1,2", "not closed");
    row("\"1\"x,2", "x", "follows the quoted cell");
    row("[[\"a\tb\"]]", "\"a\tb\"", "control character");
    row("count", "count", "no size");
    row("count -1", "-1", "no size");
    row("count 2.5", "2.5", "no size");
    row("count 0x3", "0x3", "one side of 0");
    row("count 3 seed 1", "seed 1", "left over");
    row("random 3 seed x", "seed x", "not a seed");
    row("count 4001", "4001", "16 million");
    row("count 99999999999999999999", "99999999999999999999", "16 million");
  }

  void refusesAndPointsAtTheCause() {
    QFETCH(QString, text);
    QFETCH(QString, marked);
    QFETCH(QString, words);
    const auto reading = readGrid(text.toStdString(), Shape::Any);
    QVERIFY(!reading);
    const Diagnostic& error = reading.error();
    QVERIFY2(QString::fromStdString(error.message).contains(words), error.message.c_str());
    QCOMPARE(std::string(error.span.in(text.toStdString())), marked.toStdString());
    QVERIFY(error.place.line > 0);
  }

  void offersToAllowARectangle() {
    const Diagnostic error = readGrid("1 2 3\n4 5 6", Shape::Square).error();
    QVERIFY(error.message.find("2 × 3") != std::string::npos);
    QVERIFY(describe(error).ends_with("use --shape any."));
    QCOMPARE(error.remedy.value().option + "=" + error.remedy.value().value, "shape=any");
  }

  void givesUpOnceCancelled() {
    const auto text = std::make_shared<const std::string>(jsonOf(Grid::counting({400, 400})));
    int looks = 0;
    QCOMPARE(readGrid(text, Shape::Any, [&] { return ++looks == 2; }).error().message,
             "The reading was cancelled.");
  }

  void holdsTheLimitsExactly() {
    QVERIFY(readGrid("count 4000", Shape::Square));
    std::string cell;
    for (std::size_t i = 0; i < maxCellCharacters; ++i) {
      cell += "é";
    }
    QVERIFY(readGrid(cell, Shape::Square));
    QVERIFY(!readGrid(cell + "x", Shape::Square));
    QVERIFY(!readGrid("[[" + std::string(maxCellCharacters + 1, '1') + ",]]", Shape::Square));
    QVERIFY(!readGrid(std::string(100'000, '['), Shape::Square));

    std::string row(2 * std::size_t{maxCells}, ',');
    for (std::size_t i = 0; i < row.size(); i += 2) {
      row[i] = '1';
    }
    QVERIFY(readGrid("[[" + row + "]]", Shape::Any));
    QVERIFY(gridIn("[[" + row + "1,]]", Shape::Any).find("16 million") != std::string::npos);
  }
};

KATASCOPE_TEST(SnailReaderTest)
#include "SnailReaderTest.moc"
