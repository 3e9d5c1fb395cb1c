#include "app/cli/Verb.h"
#include "app/katas/Kata.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::test;

/// The installed manual page and completion keep up with the command line.
class ManualPageTest : public QObject {
  Q_OBJECT

  static QStringList completionsOf(const QStringList& words) {
    const QString script =
        "source \"$0\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1));"
        "_katascope \"$1\" \"${@: -1}\" \"${@: -2:1}\"; echo \"${COMPREPLY[@]}\"";
    const QStringList start{"-c", script, sourcePath("resources/install/katascope.bash"),
                            programPath()};
    return runCommand("bash", start + words).output.simplified().split(' ');
  }

private slots:
  void theManualPageNamesEveryVerbAndFlag() {
    const QByteArray page =
        readFile(sourcePath("resources/install/katascope.1")).replace("\\-", "-");
    for (const Verb& verb : allVerbs()) {
      QVERIFY2(page.contains(("\\fB" + verb.name).c_str()), verb.name.c_str());
      for (const Flag& flag : verb.allFlags()) {
        QVERIFY2(page.contains(("--" + flag.name).c_str()), flag.name.c_str());
      }
    }
  }

  void bashCompletesVerbsKatasFlagsAndValues() {
    QCOMPARE(completionsOf({"s"}), (QStringList{"show", "solve", "start", "steps", "story"}));
    QStringList katas = QString::fromStdString(listKatas()).split(", ");
    katas.sort();
    QCOMPARE(completionsOf({"solve", ""}), katas);
    QCOMPARE(completionsOf({"show", "st"}), QStringList{"story"});
    QCOMPARE(completionsOf({"export", "story", "p"}), (QStringList{"poker", "poker-rust"}));
    QCOMPARE(completionsOf({"solve", "snail", "--me"}), QStringList{"--method"});
    QCOMPARE(completionsOf({"solve", "snail", "--method", ""}),
             (QStringList{"both", "rotate", "walk"}));
  }
};

KATASCOPE_TEST(ManualPageTest)
#include "ManualPageTest.moc"
