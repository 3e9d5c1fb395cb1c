#include "tests/app/export/ExportFolder.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"

#include <QDirIterator>
#include <QXmlStreamReader>

using namespace katascope::test;

class PptxExportTest : public QObject {
  Q_OBJECT

  ExportFolder folder_;

  /// Throws, failing the test, unless the file is well-formed.
  static QStringList valuesIn(const QString& path, const QString& attribute) {
    QStringList values;
    QXmlStreamReader xml(readFile(path));
    while (!xml.atEnd()) {
      if (xml.readNext() == QXmlStreamReader::StartElement &&
          xml.attributes().hasAttribute(attribute)) {
        values << xml.attributes().value(attribute).toString();
      }
    }
    return xml.hasError() ? throw std::runtime_error(path.toStdString()) : values;
  }

private slots:
  void initTestCase() {
    writeFile(
        "t.kata",
        talkFileOf("{'title': '\\'A\\' & <b> %2', 'notes': 'One <i>\\nTwo \\u0002'}, "
                   "{'title': 'A walk', 'kata': 'snail', 'input': 'count 2', 'steps': [3, 4]}",
                   "'title': '<&\\u0001', "));
    exportWith("t.kata --size 800x600 --notes -o a.pptx");
    QCOMPARE(runCommand("python3", {"-m", "zipfile", "-e", "a.pptx", "deck"}).exitCode, 0);
  }

  void holdsNoNotesUnlessAsked() {
    exportWith("t.kata --size 800x600 -o plain.pptx");
    QCOMPARE(runCommand("python3", {"-m", "zipfile", "-e", "plain.pptx", "plain"}).exitCode, 0);
    QCOMPARE(runCommand("grep", {"-r", "One &lt;", "plain"}).exitCode, 1);
  }

  void eachStepIsAPictureWithItsCaptionAndNotes() {
    exportWith("t.kata --size 800x600 --step 3 -o last.png");
    QCOMPARE(QDir("deck/ppt/slides").entryList(QDir::Files).size(), 3);
    QCOMPARE(differenceOf(QImage("deck/ppt/media/image3.png"), QImage("last.png")).largest, 0);
    QCOMPARE(valuesIn("deck/ppt/slides/slide1.xml", "descr"), QStringList("\"A\" & <b> %2"));
    QVERIFY(readFile("deck/ppt/notesSlides/notesSlide1.xml")
                .contains("One &lt;i&gt;</a:t></a:r></a:p><a:p>"));
    QVERIFY(readFile("deck/ppt/slides/slide2.xml").contains(">A walk<"));
    QCOMPARE(valuesIn("deck/ppt/presentation.xml", "cy").front(), "9144000");
  }

  // What the schemas cannot say, and PowerPoint would offer to repair.
  void everyLinkLeadsToAPartAndEveryPartHasATypeAndALink() {
    QSet<QString> parts;
    QSet<QString> linked;
    for (QDirIterator files("deck", QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
      const QFileInfo file = files.nextFileInfo();
      const QString name = file.filePath().mid(4);
      if (name.endsWith(".rels")) {
        for (const QString& target : valuesIn(file.filePath(), "Target")) {
          linked << QDir::cleanPath(file.path() + "/../" + target).mid(4);
        }
      } else if (name != "/[Content_Types].xml") {
        parts << name;
      }
    }
    QCOMPARE(linked, parts);
    const QStringList typed = valuesIn("deck/[Content_Types].xml", "PartName");
    QCOMPARE(typed.size(), parts.values().filter(".xml").size());
    for (const QString& name : typed) {
      QVERIFY(parts.contains(name));
      const QFileInfo file("deck" + name);
      for (const QString& id :
           valuesIn(file.filePath(), "r:id") + valuesIn(file.filePath(), "r:embed")) {
        QVERIFY(valuesIn(file.path() + "/_rels/" + file.fileName() + ".rels", "Id").contains(id));
      }
    }
  }
};

KATASCOPE_TEST(PptxExportTest)
#include "PptxExportTest.moc"
