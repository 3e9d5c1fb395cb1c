#include "core/story/diff/Folding.h"

#include "core/kata/Text.h"
#include "core/story/diff/Paging.h"
#include "core/story/diff/Wrapping.h"
#include "tests/support/Test.h"

#include <rapidcheck.h>

using namespace katascope;
using namespace katascope::story;

namespace {

SharedCode linesIn(std::string_view text) {
  const std::vector<std::string_view> lines = splitLines(text);
  return codeOf({lines.begin(), lines.end()});
}

Story storyOfChange(const std::string& file, const SharedCode& before, const SharedCode& after) {
  return {.chapters = {{.changes = {{file, before}}}, {.changes = {{file, after}}}}};
}

CodeRows changeIn(const Story& story) {
  return changesBetween(story, Step(0), Step(1),
                        story.chapters[1].phase == Phase::Red ? Lead::Tests : Lead::Solution);
}

/// A line a row, with its mark: + new, - removed, < leaving, and a fold's size in brackets.
std::string sketchOf(const Story& story, const FoldWishes& wishes) {
  std::string sketch;
  for (const CodeRow& row : folded(changeIn(story), wishes)) {
    if (row.kind != CodeRow::Kind::FileName) {
      sketch += row.leaves ? '<' : std::string_view("  +-").at(static_cast<std::size_t>(row.kind));
      sketch += row.fold == CodeRow::Fold::Run ? "..." : row.line.text;
      sketch += row.foldedLines > 0 ? " [" + std::to_string(row.foldedLines) + "]\n" : "\n";
    }
  }
  return sketch;
}

} // namespace

class FoldingTest : public QObject {
  Q_OBJECT

private slots:
  void theLargestChangeOfCodeLeadsAndProseWithNoRoomIsCounted() {
    const SharedCode line = linesIn("a");
    const Story story{.chapters = {{.changes = {{"LICENSE", line}}},
                                   {.changes = {{"README.md", linesIn("a\nb\nc\nd")},
                                                {".gitignore", line},
                                                {"a.py", line},
                                                {"b.py", line},
                                                {"z.py", linesIn("a\nb\nc")}}}}};
    const CodeRows rows = folded(changeIn(story), {8});
    QCOMPARE(rows.front().line.text, "z.py");
    QCOMPARE(rows.back().kind, CodeRow::Kind::Added);
    QCOMPARE(rows.at(4).line.text, "a.py");
    QCOMPARE(rows.front().filesLeftOut, 2);
  }

  void foldsWholeFunctionsTheFarthestFirst() {
    const std::string helpers = "def a():\n  x\n  y\ndef b():\n  x\n  y\n";
    const Story story = storyOfChange("a.py", linesIn(helpers + "def c():\n  old\n"),
                                      linesIn(helpers + "def c():\n  new\n"));
    QCOMPARE(sketchOf(story, {9}),
             " def a(): [3]\n def b():\n   x\n   y\n def c():\n-  old\n+  new\n");
    QCOMPARE(sketchOf(story, {6}), " ... [6]\n def c():\n-  old\n+  new\n");
    QCOMPARE(sketchOf(story, {5}), " ... [6]\n def c():\n<  old\n+  new\n");
  }

  void neverFoldsWithinAnExpression() {
    const auto list = [](const std::string& last) {
      return linesIn("int f() {\n  return {\n    a,\n    b,\n    c,\n    " + last + ",\n  };\n}\n");
    };
    QVERIFY(sketchOf(storyOfChange("a.cpp", list("d"), list("e")), {4}).find('[') ==
            std::string::npos);
  }

  void leadsWithTheNewTestAndFoldsTheOldOnlyWhereRoomRunsOut() {
    const std::string old = "TEST(a) {\n  x;\n}\n\n";
    Story story = storyOfChange("Test.cpp", linesIn(old), linesIn(old + "TEST(b) {\n  y;\n}\n\n"));
    story.chapters[0].changes["A.cpp"] = linesIn("code");
    story.chapters[1].phase = Phase::Red;
    QCOMPARE(sketchOf(story, {30, "b"}),
             " TEST(a) {\n   x;\n }\n \n+TEST(b) {\n+  y;\n+}\n code\n");
    QCOMPARE(sketchOf(story, {10, "b"}), " TEST(a) { [3]\n \n+TEST(b) {\n+  y;\n+}\n code\n");
  }

  void aNewFunctionKeepsItsOwnAnnotation() {
    const std::string old = "@Test\nvoid b() {}\n";
    QCOMPARE(sketchOf(storyOfChange("a", linesIn("x\n\n" + old),
                                    linesIn("x\n\n@Test\nvoid a() {}\n\n" + old)),
                      {30}),
             " x\n \n+@Test\n+void a() {}\n+\n @Test\n void b() {}\n");
  }

  void setsAReplacementBesideWhatItReplaces() {
    const Story story = storyOfChange("a", linesIn("a\nb\nc"), linesIn("a\nx\ny\nc"));
    const auto [before, after] = sideBySide(changeIn(story));
    QCOMPARE(before.size(), after.size());
    QCOMPARE(before[2].line.text, "b");
    QCOMPARE(after[2].line.text, "x");
    QCOMPARE(before[4].line.text, after[4].line.text);
  }

  void keepsTheFunctionThatANewTestCalls() {
    const std::string code = "def add():\n  x\n  y\ndef total():\n  x\n  y\ndef pay():\n  x\n  y\n";
    Story story = storyOfChange("test_a.py", linesIn("import a"),
                                linesIn("import a\ndef test_b():\n  assert total()"));
    story.chapters[0].changes["a.py"] = linesIn(code);
    story.chapters[1].phase = Phase::Red;
    const std::string sketch = sketchOf(story, {12, "test_b"});
    QVERIFY2(sketch.find(" def total():\n   x\n   y\n") != std::string::npos, sketch.c_str());
    QVERIFY2(sketch.find(" def pay():\n") == std::string::npos, sketch.c_str());
  }

  void comparesARenamedFileWithWhatItWasAndNamesADeletedOne() {
    Story story = storyOfChange("old.py", linesIn("a\nb\nc\nd"), {});
    story.chapters[0].changes["gone.py"] = linesIn("x\ny");
    story.chapters[1].changes = {
        {"old.py", nullptr}, {"gone.py", nullptr}, {"new.py", linesIn("a\nb\nc\ne")}};
    QCOMPARE(sketchOf(story, {30}), " a\n b\n c\n-d\n+e\n");
    const CodeRows rows = changeIn(story);
    QCOMPARE(rows.front().oldName, "old.py");
    QCOMPARE(rows.back().line.text, "gone.py");
    QCOMPARE(rows.back().removed, 2);
  }

  void wrapsALongLineAndLosesNoneOfIt() {
    QVERIFY(rc::check([] {
      std::string line = "x";
      for (const std::string& piece : *rc::gen::container<Lines>(
               rc::gen::element<std::string>("word", ", ", " ", "(", ".", "é", "\t"))) {
        line += piece;
      }
      line += "x";
      const int columns = *rc::gen::inRange(24, 80);
      const CodeRows rows = wrapped({{.kind = CodeRow::Kind::Added, .line = {line}}}, columns);
      std::string joined;
      for (const LinePart& part : partsOf(rows.front())) {
        joined += part.span.in(line);
      }
      RC_ASSERT(joined == line);
      RC_ASSERT(heightOf(rows) == 21 || columnsOf(rows) <= columns);
    }));
  }

  void breaksALineOutsideItsStrings() {
    const std::string line = R"(    rows.add(left.repeat(outer) + " " + letter + " ");)";
    for (int columns = 24; columns < 54; ++columns) {
      for (const LinePart& part :
           partsOf(wrapped({{.kind = CodeRow::Kind::Added, .line = {line}}}, columns).front())) {
        QCOMPARE(std::ranges::count(part.span.in(line), '"') % 2, 0);
      }
    }
  }

  void theSolutionComesBeforeAMakefileHoweverManyFilesThereAre() {
    Story story = storyOfChange("test_a.py", linesIn("a"), linesIn("a\nb"));
    for (const char* name : {"Makefile", "README", "go.mod", "setup.py", "zoo.py"}) {
      story.chapters[0].changes[name] = linesIn(name);
    }
    QCOMPARE(sketchOf(story, {30}), " a\n+b\n zoo.py\n");
  }

  void everyNewLineOfAnyChangeIsOnAPageThatHoldsIt() {
    QVERIFY(rc::check([] {
      const auto text = rc::gen::resize(
          30, rc::gen::container<Lines>(rc::gen::element<std::string>(
                  "", "}", "f() {", "  a;", "  if (b) {", "    c,", "  }", "@Test")));
      const Story story =
          storyOfChange(*rc::gen::element<std::string>("a", "test"), codeOf(*text), codeOf(*text));
      const CodeRows all = changeIn(story);
      const CodeRoom room{40, *rc::gen::inRange(6, 40), *rc::gen::inRange(1, 3)};
      const auto isNew = [](const CodeRow& row) {
        return row.kind == CodeRow::Kind::Added && !row.line.text.empty() &&
               row.fold == CodeRow::Fold::None;
      };
      std::ptrdiff_t shown = 0;
      for (const CodeRows& page : pagesOf(room, all, {})) {
        shown += std::ranges::count_if(page, isNew);
        for (const CodeRows& column : inColumns(page, room)) {
          RC_ASSERT(heightOf(column) <= room.rows + room.across - 1);
        }
      }
      RC_ASSERT(shown == std::ranges::count_if(all, isNew));
    }));
  }
};

KATASCOPE_TEST(FoldingTest)
#include "FoldingTest.moc"
