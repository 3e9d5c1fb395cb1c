#include "app/running/runners/Readers.h"

#include <QXmlStreamReader>

namespace katascope::running {
namespace {

QString attributeOf(const QXmlStreamReader& xml, const char* name) {
  return xml.attributes().value(QLatin1StringView(name)).toString();
}

// An attribute's line breaks become spaces, so the element's body is preferred.
void addFailure(QXmlStreamReader& xml, FoundTest& test) {
  static const Pattern marked(QStringLiteral("^E   (?<cause>.*)$"));
  const QString summary = attributeOf(xml, "message");
  const QString body = xml.readElementText(QXmlStreamReader::IncludeChildElements);
  test.state = FoundTest::State::Failed;
  // pytest marks the lines that tell the cause.
  if (const QStringList cause = marked.allIn(body, u"cause"); !cause.isEmpty()) {
    test.failures << cause.join(u'\n');
    test.stack += body + u'\n';
  } else {
    test.failures << (body.simplified().contains(summary.simplified()) ? body
                                                                       : summary + u'\n' + body);
  }
}

bool isPrinted(const QXmlStreamReader& xml) {
  return xml.name() == u"system-out" || xml.name() == u"system-err";
}

void addTestCase(QXmlStreamReader& xml, Findings& findings) {
  using enum FoundTest::State;
  // CTest and GoogleTest tell of a disabled test only here.
  const QString status = attributeOf(xml, "status");
  FoundTest test{attributeOf(xml, "name"),
                 status == u"disabled" || status == u"notrun" ? Skipped : Passed,
                 attributeOf(xml, "classname")};
  test.name.chop(test.name.endsWith(u"()") ? 2 : 0);
  QString printed;
  while (xml.readNextStartElement()) {
    if (xml.name() == u"failure" || xml.name() == u"error") {
      addFailure(xml, test);
    } else if (isPrinted(xml)) {
      printed += xml.readElementText(QXmlStreamReader::IncludeChildElements);
    } else {
      test.state = xml.name() == u"skipped" && test.state != Failed ? Skipped : test.state;
      xml.skipCurrentElement();
    }
  }
  // CTest knows only what a test printed. A newer one adds a word, such as "Failed".
  const bool isOfCTest = status == u"fail" && !printed.trimmed().isEmpty();
  if (test.state == Failed && (isOfCTest || test.failures.join(u' ').trimmed().isEmpty())) {
    test.failures = {printed};
  }
  findings.printed += printed;
  test.printed = printed;
  findings.tests.push_back(std::move(test));
}

} // namespace

Result<Findings> readJUnit(const QByteArray& xml) {
  QXmlStreamReader reader(xml);
  Findings findings{.isKnown = true};
  while (!reader.atEnd()) {
    if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"testcase") {
      addTestCase(reader, findings);
    } else if (reader.isStartElement() && isPrinted(reader)) {
      findings.printed += reader.readElementText(QXmlStreamReader::IncludeChildElements);
    }
  }
  if (reader.hasError()) {
    return refuse("is not XML, at line " + std::to_string(reader.lineNumber()) + ": " +
                  reader.errorString().toStdString());
  }
  return findings;
}

} // namespace katascope::running
