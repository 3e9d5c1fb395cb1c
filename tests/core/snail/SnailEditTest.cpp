#include "core/kata/Text.h"
#include "core/snail/Answer.h"
#include "core/snail/Edit.h"
#include "core/snail/reader/Reader.h"
#include "tests/support/Test.h"

#include <rapidcheck.h>

using namespace katascope;
using namespace katascope::snail;

namespace {

Result<std::string> edited(const std::string& text, Cell cell, std::string_view value) {
  return withCell(text, readGrid(text, Shape::Any).value().grid, cell, value);
}

/// Short text made of everything that means something to the reader.
std::string awkwardText() {
  const auto piece = rc::gen::element<std::string>(
      "[", "]", "[[", "]]", "{", "}", "(", ")", ",", ";", " ", "\t", "\n", "\"", "'", "\\", "|",
      "---", "=", ":", "1", "23", "a", "é", "\u00A0", "count ", "new ", "...");
  return join(*rc::gen::resize(16, rc::gen::container<std::vector<std::string>>(piece)), "");
}

} // namespace

class SnailEditTest : public QObject {
  Q_OBJECT

private slots:
  void keepsTheLayoutOfTheText() {
    QCOMPARE(*edited("g = [[1, 2],\n [3, 4]];", {1, 0}, " 30 "), "g = [[1, 2],\n [30, 4]];");
    QCOMPARE(*edited("\"1\",\"2\"", {0, 1}, "a,b"), "\"1\",\"a,b\"");
  }

  void writesOutWhatCannotBeChangedInPlace() {
    QCOMPARE(*edited("count 2", {0, 1}, "20"), " 1 20\n 3  4");
    QCOMPARE(*edited("1 2\n3 4", {0, 0}, "a b"), R"([["a b","2"],["3","4"]])");
    QCOMPARE(*edited("1\n2", {0, 0}, "title"), R"([["title"],["2"]])");
  }

  void refusesWhatIsNoCell() {
    QVERIFY(!edited("1", {0, 0}, " "));
    QVERIFY(!edited("1", {0, 0}, "a\nb"));
    QVERIFY(!edited("1", {0, 0}, std::string(201, 'x')));
    QVERIFY(!edited("count 1001", {0, 0}, "1"));
  }

  void anyValueReadsBackWithTheOtherCellsUnchanged() {
    QVERIFY(rc::check([] {
      const auto text = *rc::gen::element<std::string>("1 2\n3 4", "1,2\n3,4", "[[1,2],['3',4]]",
                                                       "|1|2|\n|3|4|", "count 2");
      const Cell cell{*rc::gen::inRange(0, 2), *rc::gen::inRange(0, 2)};
      const std::string value = awkwardText();
      const auto after = edited(text, cell, value);
      RC_PRE(after.has_value());
      Rows expected{{"1", "2"}, {"3", "4"}};
      expected[cell.row][cell.column] = trim(value);
      RC_ASSERT(readGrid(*after, Shape::Square).value().grid.rows() == expected);
    }));
  }

  void anyTextIsRefusedInPlaceOrSurvivesAsJson() {
    QVERIFY(rc::check([] {
      for (int i = 0; i < 100; ++i) {
        const std::string text = awkwardText();
        if (const auto reading = readGrid(text, Shape::Any)) {
          const Grid& grid = reading->grid;
          RC_ASSERT(readGrid(jsonOf(grid), Shape::Any).value().grid.rows() == grid.rows());
        } else {
          RC_ASSERT(reading.error().span.end() <= text.size());
        }
      }
    }));
  }
};

KATASCOPE_TEST(SnailEditTest)
#include "SnailEditTest.moc"
