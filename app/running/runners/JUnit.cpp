#include "app/running/runners/Readers.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace katascope::running {
namespace {

QStringList failureIn(QXmlStreamReader& xml) {
  static const QRegularExpression marked(QStringLiteral("^E   "));
  const QString summary = xml.attributes().value(QLatin1StringView("message")).toString();
  QStringList details = xml.readElementText(QXmlStreamReader::IncludeChildElements).split(u'\n');
  // pytest marks the lines that tell the cause, which its summary may lack.
  if (QStringList cause = details.filter(marked); !cause.isEmpty()) {
    return cause.replaceInStrings(marked, QString());
  }
  return summary.trimmed().isEmpty() ? details : summary.split(u'\n');
}

void addTestCase(QXmlStreamReader& xml, FoundTests& tests) {
  FoundTest test{
      xml.attributes().value(QLatin1StringView("name")).toString(), true,
      xml.attributes().value(QLatin1StringView("classname")).toString().section(u'.', -1)};
  test.name.chop(test.name.endsWith(u"()") ? 2 : 0);
  // CTest and GoogleTest tell of a disabled test only here.
  const QString status = xml.attributes().value(QLatin1StringView("status")).toString();
  bool skipped = status == u"disabled" || status == u"notrun";
  while (xml.readNextStartElement()) {
    if (xml.name() == u"failure" || xml.name() == u"error") {
      test.passed = false;
      test.message << failureIn(xml);
    } else {
      skipped = skipped || xml.name() == u"skipped";
      xml.skipCurrentElement();
    }
  }
  if (!skipped || !test.passed) {
    tests.push_back(std::move(test));
  }
}

} // namespace

Result<FoundTests> readJUnit(const QByteArray& xml) {
  QXmlStreamReader reader(xml);
  FoundTests tests;
  while (!reader.atEnd()) {
    if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"testcase") {
      addTestCase(reader, tests);
    }
  }
  if (reader.hasError()) {
    return refuse("line " + std::to_string(reader.lineNumber()) + ": " +
                  reader.errorString().toStdString());
  }
  return tests;
}

} // namespace katascope::running
