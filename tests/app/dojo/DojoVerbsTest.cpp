#include "app/slides/Talks.h"
#include "app/stories/DojoFiles.h"
#include "app/stories/StoryLibrary.h"
#include "app/stories/practice/HandOut.h"
#include "app/stories/practice/Starters.h"
#include "app/talks/TalkFile.h"
#include "tests/support/Dojos.h"
#include "tests/support/Paths.h"
#include "tests/support/Practices.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QDirIterator>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class DojoVerbsTest : public QObject {
  Q_OBJECT

private slots:
  void listsPairsByNameAndPassesOverADamagedFile() {
    const QTemporaryDir evening;
    writePair(evening.filePath("a.story"), "Table 10", {saveAt(0, "a")});
    writePair(evening.filePath("Table 2.story"), "", {saveAt(0, "Ab", 1), saveAt(90, "A", 1)});
    writeFile(evening.filePath("half.story"), R"({"format": 1, "chapters": [)");
    const ProgramRun run = runProgram({"dojo", evening.path(), "--json"});
    QCOMPARE(run.exitCode, 0);
    QVERIFY2(run.output.startsWith(
                 R"({"who":"Table 2","seconds":90,"longestRed":90,"score":{"right":1,)"),
             qPrintable(run.output));
    QVERIFY(run.output.contains(R"({"chapter":2,"kind":"test-removed",)") &&
            run.errors.contains("half.story"));
    QCOMPARE(runProgram({"dojo", evening.filePath("none"), "--json"}).exitCode, 2);
  }

  void oneSaveReadsOneFileAndAHalfCopiedOneKeepsItsRow() {
    const QTemporaryDir evening;
    for (const QString& name : QStringList{"a.story", "b.story", "c.story"}) {
      writePair(evening.filePath(name), "", {saveAt(0, "a")});
    }
    DojoFiles files = DojoFiles({evening.path()}).reread().value();
    writePair(evening.filePath("b.story"), "", {saveAt(0, "a"), saveAt(5, "A")});
    files = files.reread().value();
    QCOMPARE(files.filesRead(), 1);
    writeFile(evening.filePath("b.story"), "{");
    files = files.reread().value();
    QCOMPARE(files.rows().at(1)->story->chapterCount(), 2);
    QCOMPARE(files.warnings().size(), 1U);
  }

  void aKataOfOnesOwnGoesFromARecordingToAPairsPracticeWithoutADate() {
    const QTemporaryDir home;
    const QString cases =
        writeFile(home.filePath("double.json"),
                  R"([{"input": "0", "expected": "0"}, {"input": "3", "expected": "6"}])");
    const QString coach = writeFile(
        home.filePath("coach.story"),
        R"({"format": 1, "chapters": [{"title": "Start", "files": {"run.sh": ["echo 0"], ".git/config": ["x"]}}]})");
    QCOMPARE(runProgram({"record", coach, "-o", coach, "--test", "true", "--cases", cases,
                         "--solve", "sh run.sh"})
                 .exitCode,
             0);
    QVERIFY(!readFile(coach).contains(home.path().toUtf8()));
    QCOMPARE(runProgram({"start", "--from", coach, "--chapter", "1", "--who", "Ada",
                         home.filePath("pair")})
                 .exitCode,
             0);
    QVERIFY(!QFile::exists(home.filePath("pair/.git")));

    const ProgramRun run = runProgram({"watch", home.filePath("pair"), "--once", "--hint"});
    QVERIFY2(run.output.contains("1 of 2 cases right") &&
                 run.output.contains("Case 2: the answer should be"),
             qPrintable(run.output + run.errors));
    const SharedStory story =
        openStory(home.filePath("pair/practice.story"), Colouring::Plain).value().spec.opened;
    QVERIFY(story->who == "Ada" && story->chapters[0].at == 0 && !story->began.empty());

    QCOMPARE(
        runProgram({"dojo", home.filePath("pair"), "-o", home.filePath("retro.kata")}).exitCode, 0);
    const QByteArray talk = readFile(home.filePath("retro.kata"));
    QVERIFY(talk.contains("Ada") && !talk.contains("began") && !talk.contains("double.json"));
    QCOMPARE(
        runProgram({"dojo", home.filePath("pair"), "-o", home.filePath("retro.kata")}).exitCode, 2);
  }

  void aHandOutKeepsBackHiddenFilesThatNothingNeeds() {
    const QTemporaryDir home;
    const QString coach = writeFile(
        home.filePath("coach.story"),
        R"({"format": 1,)"
        R"("hidden": ["solution.py", "notes.md", "solve.py", "adapter.py", "pyproject.toml"],)"
        R"("commands": {"test": "true", "solve": "python3 solve.py"},)"
        R"("chapters": [{"title": "Start", "files": {)"
        R"("bowling.py": ["solution = 0 # We compare with solution.py"],)"
        R"(".gitignore": ["solution.py"], "solution.py": ["import bowling"], "notes.md": ["Strikes"],)"
        R"("solve.py": ["from adapter import serve"], "adapter.py": [""], "pyproject.toml": [""]}}]})");
    const ProgramRun run = runProgram({"start", "--from", coach, home.filePath("pair")});
    QVERIFY2(run.errors.contains("\"notes.md\", \"solution.py\"."), qPrintable(run.errors));
    QCOMPARE(QDir(home.filePath("pair")).entryList(QDir::Files).join(' '),
             "adapter.py bowling.py katascope.json pyproject.toml solve.py");
  }

  void onlyWhatTheCommandsComeToBringsAHiddenFileAlong() {
    const QTemporaryDir home;
    story::Story story{.chapters = {{}}};
    story.commands = {.test = "python3 -m unittest", .hidden = {"mine.py", "rules.py", "Mien.py"}};
    story.chapters[0].changes = {{"mine.py", story::codeOf({""})},
                                 {"mine.py.bak", story::codeOf({""})},
                                 {"rules.py", story::codeOf({""})},
                                 {"Makefile", story::codeOf({"cases: mine.py"})},
                                 {"make_cases.py", story::codeOf({"from mine import score"})},
                                 {"game.py", story::codeOf({"import rules"})},
                                 {"test_game.py", story::codeOf({"import game"})}};
    const auto mistyped = practice::writeChapter(story, {}, home.path(), "");
    QVERIFY(!mistyped && mistyped.error().message.starts_with(R"("hidden" names "Mien.py")"));
    QVERIFY(QDir(home.path()).isEmpty());

    story.commands = {.test = "python3 -m unittest", .hidden = {"mine.py", "rules.py"}};
    const Warnings warnings = practice::writeChapter(story, {}, home.path(), "").value();
    QCOMPARE(QDir(home.path()).entryList(QDir::Files).join(' '),
             "game.py katascope.json make_cases.py Makefile rules.py test_game.py");
    QCOMPARE(warnings.size(), 2U);
    QVERIFY(warnings[1].message.ends_with(R"(use them: "rules.py".)"));
  }

  void aPictureOfALongBoardSaysThatItHasMorePages() {
    const QTemporaryDir home;
    for (int pair = 0; pair < 13; ++pair) {
      writeFile(home.filePath(QString::number(pair) + ".story"),
                R"({"format": 1, "chapters": [{"title": "Start"}]})");
    }
    const auto errorsFor = [&](const QString& name) {
      return runProgram(
                 {"export", "dojo", home.path(), "--size", "320x180", "-o", home.filePath(name)})
          .errors;
    };
    QVERIFY(errorsFor("board.png").contains("twelve pairs"));
    QCOMPARE(errorsFor("board-%d.png"), "");
  }

  void hiddenAnswersAreKeptBackUnderAnyName_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<bool>("isHandedOut");
    for (const char* name : {"answers.txt", "answers.json", "ANSWERS", ".mine.py", "test_all.py",
                             "mine/mod.rs", "mine/lib.rs", "project.py", "answers/game.py",
                             "answers/game/game.py", "game.txt", "README.mine.md"}) {
      QTest::newRow(name) << name << false;
    }
    for (const char* name : {"src/cards/mod.rs", "src/main.rs", "Cargo.toml", "package.json",
                             "rolls.txt", ".mocharc.json", "tests/conftest.py", "CMakeLists.txt"}) {
      QTest::newRow(name) << name << true;
    }
  }
  void hiddenAnswersAreKeptBackUnderAnyName() {
    QFETCH(QString, name);
    QFETCH(bool, isHandedOut);
    const QTemporaryDir home;
    story::Story story{.chapters = {{}}};
    story.chapters[0].changes = {
        {"src/lib.rs", story::codeOf({"mod cards;"})},
        {"game.py", story::codeOf({""})},
        {"test_game.py", story::codeOf({"import game", "open('rolls.txt')"})},
        {name.toStdString(), story::codeOf({"42"})}};
    story.hidden = {name.toStdString()};
    QVERIFY(practice::writeChapter(story, {}, home.path(), "").has_value());
    QCOMPARE(QFile::exists(home.filePath(name)), isHandedOut);
  }

  void aFolderThatIsHiddenLaterIsKeptBackAndASlipIsTold() {
    const Starter coach("diamond");
    QVERIFY(QDir(coach.path()).mkdir("answers"));
    coach.put("answers/mine.py", "print('A')")
        .put("answers/README.md", "A")
        .put("answers/test_mine.py", "")
        .put("main.py", "print('A')");
    runProgram({"watch", coach.path(), "--once"});
    coach.put("katascope.json",
              readFile(coach.path("katascope.json"))
                  .replace("\"solve.py\"", R"("solve.py", "answers/", "main.py", "Mine.py")"));
    QVERIFY(runProgram({"watch", coach.path(), "--once"})
                .errors.contains("\"Mine.py\", but there is no such"));
    const QStringList handOut{"start", "--from", coach.path("practice.story"),
                              coach.path("../pair")};
    QCOMPARE(runProgram(handOut).exitCode, 2);
    QVERIFY(!QFile::exists(coach.path("../pair")));

    coach.put("katascope.json",
              readFile(coach.path("katascope.json")).replace(", \"Mine.py\"", ""));
    runProgram({"watch", coach.path(), "--once"});
    QCOMPARE(runProgram(handOut).exitCode, 0);
    QVERIFY(QFile::exists(coach.path("../pair/adapter.py")) &&
            !QFile::exists(coach.path("../pair/answers")));
    QVERIFY(!QFile::exists(coach.path("../pair/main.py")));
  }

  void aHandOutOfAStarterOrAShippedStoryLacksNothing() {
    const QTemporaryDir home;
    for (const practice::Language& language : practice::allLanguages()) {
      const QString folder = home.filePath(QString::fromUtf8(language.id));
      QVERIFY(writeStarter("snail", language, folder).has_value());
      story::Story story{.chapters = {{}}};
      for (QDirIterator found(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
           found.hasNext();) {
        const QString path = found.next();
        story.chapters[0].changes[QDir(folder).relativeFilePath(path).toStdString()] =
            story::codeOf({readFile(path).toStdString()});
      }
      const auto hidden =
          story::parseCommands(readFile(folder + "/katascope.json").toStdString()).value().hidden;
      story.hidden = {hidden.begin(), hidden.end()};
      QVERIFY2(practice::writeChapter(story, Step(), folder + "-pair", "").value().empty(),
               language.id);
    }
    for (const QString& name :
         QStringList{"diamond-java", "diamond-properties", "poker-rust", "snail-clojure"}) {
      const QString errors = runProgram({"start", "--from", name, home.filePath(name)}).errors;
      // The Rust tests read their cards through a hidden file.
      QVERIFY2(name == "poker-rust" ? errors.count('"') == 2 && errors.contains("handed out")
                                    : errors.isEmpty(),
               qPrintable(errors));
    }
  }

  void aStorysFurtherPagesShareTheirChaptersNumber() {
    const QTemporaryDir home;
    story::Chapter lengthy = saveAt(5, "A");
    lengthy.changes["a.py"] = story::codeOf(Lines(80, "total += 1"));
    const QString path =
        writePair(home.filePath("a.story"), "", {saveAt(0, "a"), lengthy, saveAt(9, "Ab")});
    QCOMPARE(
        runProgram({"export", "story", path, "--size", "320x180", "-o", home.filePath("%d.png")})
            .exitCode,
        0);
    QCOMPARE(QDir(home.path()).entryList({"*.png"}),
             (QStringList{"1.png", "2-2.png", "2.png", "3.png"}));
    QVERIFY(runProgram({"export", "story", path, "--chapter", "2", "-o", home.filePath("one.svg")})
                .errors.contains("several pages"));
  }

  void aTalkOfFormatThreeOpensWholeAndIsRehearsed() {
    const QString path = sourcePath("tests/app/models/talk/format-3.kata");
    const TalkReading reading = readTalk(readFile(path).toStdString()).value();
    QVERIFY(reading.warnings.empty());
    QCOMPARE(writeTalk(reading.talk).value(), readFile(path).toStdString());
    const ProgramRun run = runProgram({"verify", path});
    QVERIFY2(run.exitCode == 0, qPrintable(run.output));
  }
};

KATASCOPE_TEST(DojoVerbsTest)
#include "DojoVerbsTest.moc"
