#include "app/running/runners/Readers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace katascope::running {
namespace {

FoundTest::State stateAt(const QJsonValue& test) {
  using enum FoundTest::State;
  const QString status = test[u"status"].toString();
  if (status == u"passed") {
    return Passed;
  }
  if (status.isEmpty()) {
    return Unfinished;
  }
  return status == u"failed" ? Failed : Skipped;
}

QStringList stringsAt(const QJsonValue& object, QStringView key) {
  return object[key].toVariant().toStringList();
}

void addJestFile(const QJsonValue& file, Findings& findings) {
  bool isExplained = stateAt(file) != FoundTest::State::Failed;
  for (const QJsonValue test : file[u"assertionResults"].toArray()) {
    const QString group = stringsAt(test, u"ancestorTitles").join(u' ');
    findings.tests.push_back({test[u"title"].toString(), stateAt(test),
                              group.isEmpty() ? file[u"name"].toString() : group,
                              stringsAt(test, u"failureMessages")});
    isExplained = isExplained || stateAt(test) == FoundTest::State::Failed;
  }
  if (!isExplained) {
    findings.tests.push_back(
        {.name = file[u"name"].toString(), .failures = {file[u"message"].toString()}});
  }
}

FoundTest rspecExampleOf(const QJsonValue& example) {
  const QString name = example[u"description"].toString();
  const QString whole = example[u"full_description"].toString();
  const QJsonValue raised = example[u"exception"];
  const QString kind = raised[u"class"].toString();
  return {name,
          stateAt(example),
          whole.left(whole.size() - name.size()).trimmed(),
          {(kind.startsWith(u"RSpec::") ? QString() : kind + QStringLiteral(": ")) +
           raised[u"message"].toString()},
          stringsAt(raised, u"backtrace").join(u'\n')};
}

} // namespace

Result<Findings> readJsonReport(const QByteArray& json) {
  QJsonParseError error;
  const QJsonValue report = QJsonDocument::fromJson(json, &error).object();
  if (error.error != QJsonParseError::NoError) {
    return refuse("is not JSON, at line " +
                  std::to_string(json.left(error.offset).count('\n') + 1) + ": " +
                  error.errorString().toStdString() + '.');
  }
  if (!report[u"testResults"].isArray() && !report[u"examples"].isArray()) {
    return refuse("is not JUnit XML, nor the JSON of Jest or RSpec.");
  }
  Findings findings{.isKnown = true};
  for (const QJsonValue file : report[u"testResults"].toArray()) {
    addJestFile(file, findings);
  }
  for (const QJsonValue example : report[u"examples"].toArray()) {
    findings.tests.push_back(rspecExampleOf(example));
  }
  return findings;
}

} // namespace katascope::running
