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
    const QString anyKata = "\"(core|widgets|app/models)/(diamond|snail|poker)/";
    rule("core", "<Q|\"(?!core/)");
    rule("core/kata", anyKata);
    rule("widgets", "\"(?!core/|widgets/)");
    rule("widgets/stage", "\"(?!core/kata/|widgets/stage/)");
    rule("widgets/controls", anyKata);
    // Qt Gui's headers are not on the models' include path, so the compiler keeps those out.
    rule("app/models", "<Qt(Gui|Widgets)|\"(?!core/|app/models/|app/system/)");
    rule("app/system", "<Qt(Gui|Widgets)|\"(?!core/kata/|app/system/)");
    rule("app/katas", "\"app/(window|present|export|cli)/");
    rule("app/window", anyKata + "|\"app/cli/");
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
