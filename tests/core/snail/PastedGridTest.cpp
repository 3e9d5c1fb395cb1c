#include "core/snail/Answer.h"
#include "core/snail/reader/Reader.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::snail;

// moc would stumble over its quotes.
#ifndef Q_MOC_RUN
constexpr const char* signsInQuotes = R"([["//", "`"], ["#", "\\begin{matrix}`"]])";
#endif

class PastedGridTest : public QObject {
  Q_OBJECT

  static void addRows(std::initializer_list<const char*> texts) {
    QTest::addColumn<QString>("text");
    for (const char* text : texts) {
      QTest::newRow(qPrintable(QString::fromUtf8(text).replace('\n', "⏎"))) << text;
    }
  }

  static Result<GridReading> readRow(Shape shape = Shape::Square) {
    QFETCH(QString, text);
    return readGrid(text.toStdString(), shape);
  }

  static std::string gridIn(const Result<GridReading>& reading) {
    return reading ? jsonOf(reading->grid) : describe(reading.error());
  }

private slots:
  void refusesFramesAndCodeThatChangesTheGrid_data() {
    addRows({"⎡4 7⎤\n⎣2 9⎦", "│4 7│\n│2 9│", "4 7<br>\n2 9", "np.transpose([[4,7],[2,9]])",
             "np.rot90(np.array([[4,7],[2,9]]))", "hcat([4,7],[2,9])", "cbind(c(4,7),c(2,9))",
             R"(\begin{pmatrix}4&7\\2&9\end{pmatrix}^{\top})"});
  }

  void refusesFramesAndCodeThatChangesTheGrid() {
    const QString words = QString::fromStdString(gridIn(readRow(Shape::Any)));
    QVERIFY2(words.contains("or markup") || words.contains("would change"), qPrintable(words));
  }

  void offersNoRectangleOfLabelsOrJoinedCells_data() {
    addRows({"| 1 2 3 |\n| 4 5 6 |\n| 7 8 9 |", "Row 1: 1 2\nRow 2: 3 4"});
  }

  void offersNoRectangleOfLabelsOrJoinedCells() { QVERIFY(!readRow().error().remedy); }

  void aHashAmongSignsIsACell() {
    QCOMPARE(gridIn(readGrid("[# .\n . #]", Shape::Square)),
             gridIn(readGrid("# .\n. #", Shape::Square)));
  }

  void skipsWhatIsNoCellAndSaysSo_data() {
    addRows({"// [4, 7]\n// [2, 9]",
             "# [[4, 7],\n#  [2, 9]]",
             "/*\n * [4, 7]\n * [2, 9]\n */",
             "> [4 7]\n> [2 9]",
             "int g[2][2] = {\n  {4, 7}, // top :)\n  {2, 9}  /* [bottom] */\n};",
             "g = [  # it's [1]\n  [4, 7],\n  [2, 9],\n]",
             "[[4, /* é */ 7],[2, 9]]",
             "A = [4 7 % top\n 2 9];",
             "[[4, # first\n 7], [2, 9]]",
             "// was [[1]]\n[[4,7],[2,9]]",
             "`[[4,7],[2,9]]`",
             "Given `[[4,7],[2,9]]`, return the spiral.",
             "`[4, 7]`\n`[2, 9]`",
             "Try:\n```python\ng = [[4,7],[2,9]]\n```\nThanks!",
             "grid :: [[Int]]\ngrid = [[4,7],[2,9]]",
             "Input: matrix = [[4,7],[2,9]]\nOutput: [4,7,9,2]",
             "Example 1 (see [1]):\nOutput: [4,7,9,2]\nInput: [[4,7],[2,9]]",
             "Example #1: [[4,7],[2,9]]",
             "In [1]: np.array([[4,7],[2,9]])\nOut[1]:\narray([[4, 7],\n       [2, 9]])",
             "irb(main):001:0> [[4,7],[2,9]]\n=> [[4, 7], [2, 9]]",
             ">>> g = [[4, 7],\n...      [2, 9]]",
             "Out[3]:\narray([[4, 7],\n       [2, 9]])",
             R"({"size": 2, "grid": [[4,7],[2,9]]})",
             "void f() {\n  int[][] g = {{4, 7}, {2, 9}};\n}",
             "Arrays.asList(Arrays.asList(4, 7), Arrays.asList(2, 9));",
             "List.of(new ArrayList<>(List.of(4, 7)), new ArrayList<>(List.of(2, 9)))",
             "new List<List<int>> { new List<int> { 4, 7 }, new List<int> { 2, 9 } }",
             "new[] { new[] {4, 7}, new[] {2, 9} }",
             "[array([4, 7]), array([2, 9])]",
             "rbind(c(4, 7), c(2, 9))",
             "(list (list 4 7) (list 2 9))",
             "#(#(4 7) #(2 9))",
             "[%w[4 7], %w[2 9]]",
             "2\n4 7\n2 9",
             "2 2\n4 7\n2 9",
             "2\n[[4,7],[2,9]]",
             "2,2\r\n4,7\r\n2,9\r\n",
             "   a  b\n0  4  7\n1  2  9",
             "   0  1\n0  4  7\n1  2  9",
             ">>> df\n   a  b\nx  4  7\ny  2  9",
             ",a,b\n0,4,7\n1,2,9",
             "\"\",\"V1\",\"V2\"\n\"1\",4,7\n\"2\",2,9",
             "\ta\tb\nx\t4\t7\ny\t2\t9",
             "|   | a | b |\n|--:|--:|--:|\n| 0 | 4 | 7 |\n| 1 | 2 | 9 |",
             "     [,1] [,2]\n[1,]    4    7\n[2,]    2    9",
             "\\begin{bmatrix}\n4 & 7 \\\\\n2 & 9\n\\end{bmatrix}",
             R"($$A = \begin{pmatrix}4&7\\[2pt]2&9\\\end{pmatrix}$$)",
             "\\left[\\begin{array}{c|c} 4 & 7 \\\\ \\hline % mid\n 2 & 9 \\end{array}\\right]"});
  }

  void skipsWhatIsNoCellAndSaysSo() {
    const auto reading = readRow();
    QCOMPARE(gridIn(reading), "[[4,7],[2,9]]");
    QVERIFY(!reading->warnings.empty());
  }

  void readsRowsInRoundBracketsAndBareLatex_data() {
    addRows({"(4, 7)\n(2, 9)", "(4 7), (2 9)", "'((4 7) (2 9))", "(4 7; 2 9)", "g = (4, 7), (2, 9)",
             "4 & 7 \\\\\n2 & 9"});
  }

  void readsRowsInRoundBracketsAndBareLatex() { QCOMPARE(gridIn(readRow()), "[[4,7],[2,9]]"); }

  void refusesMarkupWithoutOfferingARectangle_data() {
    addRows({"// 4 7\n// 2 9",
             "# 4 7\n# 2 9",
             "4 7 # top\n2 9 # end",
             "- 4 7\n- 2 9",
             "4, 7]\n2, 9]",
             "4 7 /*a*/\n2 9 /*b*/",
             "<td>4</td> <td>7</td>\n<td>2</td> <td>9</td>",
             "**4** 7\n2 9",
             "4 | 7\n2 | 9",
             "4 & 7\n2 & 9",
             "1. [4, 7]\n2. [2, 9]",
             "[[4, 7, // a ]\n], [2, 9]]",
             "[[1, /* a ], [2, 3, 4], [5, 6, 7]]",
             "[4, 7]\n[2, 9]\n5 6",
             "[[4,7],[2,9]]\n[[1,2],[3,4]]",
             "[[4,7],[2,9]]'",
             "[[4,7],[2,9]][::-1]",
             "[1, [[4,7],[2,9]]]",
             R"(\begin{matrix}1 & \cdots\\2 & 3\end{matrix})",
             R"(\begin{matrix}1\end{matrix}\begin{matrix}2\end{matrix})"});
  }

  void refusesMarkupWithoutOfferingARectangle() {
    for (const Shape shape : {Shape::Square, Shape::Any}) {
      const auto reading = readRow(shape);
      QVERIFY2(!reading && !reading.error().remedy, gridIn(reading).c_str());
    }
  }

  void keepsSignsThatAreCells_data() {
    addRows({"# .\n. #", "# #\n# #", "( )\n) (", "[[#, .], [., #]]", "[[# .]\n [. #]]",
             "[[40%, #fff], [a/b, %]]", "1 #\n# 2", "\"(1\" 2\n3 4", signsInQuotes, "- 1\n2 -",
             "   1  2\n  10 20"});
  }

  void keepsSignsThatAreCells() {
    const auto reading = readRow();
    QVERIFY2(reading && reading->grid.size() == (Size{2, 2}) && reading->warnings.empty(),
             gridIn(reading).c_str());
  }

  void keepsAFirstLineThatCouldBeARowOrTheSize() {
    const auto both = readGrid("2 2\n4 7\n2 9", Shape::Any);
    QCOMPARE(gridIn(both), "[[2,2],[4,7],[2,9]]");
    QCOMPARE(both->warnings.size(), 1U);
    QCOMPARE(gridIn(readGrid("1 2\n3 4", Shape::Any)), "[[1,2],[3,4]]");
    QCOMPARE(gridIn(readGrid("2 3\n1 2 3\n4 5 6", Shape::Any)), "[[1,2,3],[4,5,6]]");
    QVERIFY(!readGrid("3\n4 7\n2 9", Shape::Any));
  }

  void takesNoTitleForLabels() {
    for (const char* title : {"My grid", "  My grid"}) {
      QCOMPARE(gridIn(readGrid(std::string(title) + "\n0 1 2\n1 2 3\n2 3 4", Shape::Square)),
               "[[0,1,2],[1,2,3],[2,3,4]]");
    }
  }

  void placesAnErrorInTheTextAsItWasPasted() {
    QCOMPARE(readGrid("[[4, /* é */ 7], x]", Shape::Any).error().place, (TextPlace{1, 18}));
  }
};

KATASCOPE_TEST(PastedGridTest)
#include "PastedGridTest.moc"
