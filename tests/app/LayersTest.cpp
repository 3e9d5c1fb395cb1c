#include "app/katas/Kata.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace katascope::test;

class LayersTest : public QObject {
  Q_OBJECT

  static QStringList includesMatching(const QString& folder, const QString& pattern) {
    const QRegularExpression include("^#include (" + pattern + ").*",
                                     QRegularExpression::MultilineOption);
    QStringList found;
    QDirIterator files(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                       QDirIterator::Subdirectories);
    if (!files.hasNext()) {
      found << "There are no sources in " + folder;
    }
    while (files.hasNext()) {
      const QString text = QString::fromUtf8(readFile(files.next()));
      for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
        found << files.fileName() + ": " + match.captured();
      }
    }
    return found;
  }

private slots:
  void includesRunOneWay_data() {
    QTest::addColumn<QString>("folder");
    QTest::addColumn<QString>("forbidden");
    const auto rule = [](const char* folder, const QString& forbidden) {
      QTest::newRow(folder) << QString::fromUtf8(folder) << forbidden;
    };
    const QStringList katas = QString::fromStdString(katascope::listKatas()).split(", ");
    const QString anyKata = "\"(core|widgets|app/models)/(" + katas.join('|') + ")/";
    const QString gui = "<Qt(Gui|Widgets)|";
    const auto only = [](const QString& folders) { return "\"(?!(" + folders + ")/)"; };
    rule("core", "<Q|" + only("core"));
    rule("core/kata", only("core/kata"));
    rule("core/story", only("core/(kata|story|challenge)"));
    rule("core/check", only("core/kata|core/check"));
    rule("core/challenge", only("core/(kata|check|challenge)"));
    rule("core/trace", only("core/(kata|check|trace)"));
    for (const QString& kata : katas) {
      rule(qPrintable("core/" + kata), only("core/(kata|story|check|trace|" + kata + ")"));
      // The product never solves with an exhibit.
      rule(qPrintable("widgets/" + kata),
           only("core/(kata|" + kata + ")|widgets/(stage|controls|code|kata|trace|" + kata + ")") +
               "|\"core/\\w+/(story|check)/");
      rule(qPrintable("app/models/" + kata), "\"core/\\w+/story/");
    }
    rule("widgets", only("core|widgets"));
    rule("widgets/stage", only("core/kata|widgets/stage"));
    for (const char* shared : {"widgets/controls", "widgets/code", "widgets/text", "widgets/kata",
                               "widgets/story", "widgets/check", "widgets/ask", "widgets/trace",
                               "widgets/challenge", "widgets/practice", "widgets/dojo"}) {
      rule(shared, anyKata);
    }
    // Qt Gui's headers are not on the models' include path, so the compiler keeps those out.
    const QString plain = "core|app/(system|background|files|running|stories";
    rule("app/talks", gui + only(plain + "|models|talks)"));
    rule("app/models", gui + only(plain + "|models)"));
    rule("app/stories", gui + anyKata + "|" + only(plain + ")"));
    rule("app/running",
         gui +
             only("core/(kata|check|story|trace|challenge)|app/(system|background|files|running)"));
    rule("app/files", gui + only("core/(kata|story)|app/(system|background|files)"));
    rule("app/background", gui + only("core/kata|app/background"));
    rule("app/system", gui + only("core/kata|app/system"));
    const QString below =
        "core|widgets|app/(system|background|files|running|stories|models|talks|katas";
    rule("app/katas", only(below + ")"));
    rule("app/slides", anyKata + "|" + only(below + "|slides)"));
    rule("app/input", anyKata + "|" + only(below + "|input)"));
    rule("app/export", anyKata + "|" + only(below + "|slides|export)"));
    rule("app/present", anyKata + "|" + only(below + "|slides|input|present)"));
    rule("app/window", anyKata + "|\"app/cli/");
    for (const QString& helpers :
         QDir(sourcePath("app/window")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
      rule(qPrintable("app/window/" + helpers), "\"app/window/MainWindow");
    }
    rule("app/cli", anyKata);
  }

  void includesRunOneWay() {
    QFETCH(QString, folder);
    QFETCH(QString, forbidden);
    QCOMPARE(includesMatching(folder, forbidden), QStringList());
  }

  void theSearchFindsAnIncludeThatIsThere() {
    QVERIFY(
        includesMatching("widgets", "\"core/").contains("Scene.h: #include \"core/kata/Step.h\""));
  }
};

KATASCOPE_TEST(LayersTest)
#include "LayersTest.moc"
