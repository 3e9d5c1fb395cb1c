#include "core/check/CommandWords.h"

#include "core/kata/Text.h"
#include "tests/support/Test.h"

using namespace katascope;

class CommandWordsTest : public QObject {
  Q_OBJECT

private slots:
  void splitsAsAShellWould() {
    const auto split = [](std::string_view text) {
      return join(check::splitCommand(text, "/home/a b").value(), "¦");
    };
    QCOMPARE(split("  python3  diamond.py {} "), "python3¦diamond.py¦{}");
    QCOMPARE(split("sh -c 'a | b; \"c\"' ''"), "sh¦-c¦a | b; \"c\"¦");
    QCOMPARE(split("my\\ program \"a \\\"b\\\" \\n\"c"), "my program¦a \"b\" \\nc");
    QCOMPARE(split("~/run a~/b '~/c' $HOME *"), "/home/a b/run¦a~/b¦~/c¦$HOME¦*");
  }

  void refusesWhatNeedsAShell() {
    for (const char* text : {"make && ./a.out", "a | b", "a <in", "a; b"}) {
      QVERIFY(check::splitCommand(text, "").error().message.find("sh -c") != std::string::npos);
    }
    QCOMPARE(describe(check::splitCommand("echo 'a", "").error()),
             "line 1, column 6: This quote is never closed.");
    QVERIFY(!check::splitCommand(" ", ""));
    QCOMPARE(join(check::splitCommand(R"(python C:\katas\my\ snail.py)", "").value(), "¦"),
             R"(python¦C:\katas\my snail.py)");
  }
};

KATASCOPE_TEST(CommandWordsTest)
#include "CommandWordsTest.moc"
