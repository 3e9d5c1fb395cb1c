#include "app/running/runners/Runner.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace katascope::running {
namespace {

Pattern patternAt(const QJsonValue& object, QStringView key) {
  return Pattern(object[key].toString());
}

std::string lineAt(const QJsonValue& object, QStringView key) {
  return object[key].toString().toStdString();
}

template <typename Read>
auto listAt(const QJsonValue& object, QStringView key, Read read) {
  std::vector<decltype(read(object))> list;
  for (const QJsonValue item : object[key].toArray()) {
    list.push_back(read(item));
  }
  return list;
}

FileSign fileSignOf(const QJsonValue& sign) {
  return {patternAt(sign, u"file"), patternAt(sign, u"holds")};
}

Layout layoutOf(const QJsonValue& layout) {
  return {listAt(layout, u"when", fileSignOf),
          listAt(layout, u"unless", fileSignOf),
          {.build = lineAt(layout, u"build"),
           .test = lineAt(layout, u"test"),
           .report = lineAt(layout, u"report")}};
}

ScriptRule scriptRuleOf(const QJsonValue& rule) {
  const auto swapOf = [](const QJsonValue& swap) {
    return std::pair(Pattern(swap[0].toString()), swap[1].toString());
  };
  return {patternAt(rule, u"call"), listAt(rule, u"swaps", swapOf), rule[u"otherwise"].toString()};
}

Console consoleOf(const QJsonValue& console) {
  return {.isOnErrors = console[u"onErrors"].toBool(),
          .begins = patternAt(console, u"begins"),
          .ends = patternAt(console, u"ends"),
          .starts = patternAt(console, u"starts"),
          .resumes = patternAt(console, u"resumes"),
          .passed = patternAt(console, u"passed"),
          .failed = patternAt(console, u"failed"),
          .skipped = patternAt(console, u"skipped"),
          .heading = patternAt(console, u"heading"),
          .footer = patternAt(console, u"footer"),
          .isInline = console[u"inline"].toBool(),
          .presumesPass = console[u"presumesPass"].toBool(),
          .nesting = console[u"nesting"].toString()};
}

Runner runnerOf(const QJsonValue& runner) {
  return {.tool = runner[u"tool"].toString(),
          .command = patternAt(runner, u"command"),
          .sign = patternAt(runner, u"sign"),
          .layouts = listAt(runner, u"layouts", layoutOf),
          .script = scriptRuleOf(runner[u"script"]),
          .syntaxCheck = lineAt(runner, u"syntaxCheck"),
          .console = consoleOf(runner[u"console"]),
          .messages = listAt(runner, u"messages",
                             [](const QJsonValue& one) { return Pattern(one.toString()); }),
          .isInnermostLast = runner[u"innermostLast"].toBool(),
          .indent = runner[u"indent"].toInt(),
          .listsFiles = patternAt(runner, u"listsFiles"),
          .unfinished = patternAt(runner, u"unfinished"),
          .printsInOutput = patternAt(runner, u"printsInOutput"),
          .printsInErrors = patternAt(runner, u"printsInErrors"),
          .none = patternAt(runner, u"none"),
          .ran = patternAt(runner, u"ran"),
          .cannotLoad = patternAt(runner, u"cannotLoad"),
          .unloaded = patternAt(runner, u"unloaded"),
          .absent = patternAt(runner, u"absent"),
          .install = lineAt(runner, u"install")};
}

} // namespace

Pattern::Pattern(const QString& text)
    : expression_(text, QRegularExpression::MultilineOption |
                            QRegularExpression::UseUnicodePropertiesOption) {}

QRegularExpressionMatch Pattern::match(const QString& text) const {
  return isGiven() ? expression_.match(text) : QRegularExpressionMatch();
}

QStringList Pattern::allIn(const QString& text, QStringView group) const {
  QStringList all;
  if (isGiven()) {
    for (const QRegularExpressionMatch& found : expression_.globalMatch(text)) {
      all << found.captured(group);
    }
  }
  return all;
}

QString Pattern::replacedIn(QString text, const QString& replacement) const {
  return text.replace(expression_, replacement);
}

std::span<const Runner> allRunners() {
  static const std::vector<Runner> runners = [] {
    std::multimap<int, QJsonValue> byRank;
    const QDir folder(QStringLiteral(":/runners"));
    for (const QString& name : folder.entryList({QStringLiteral("*.json")})) {
      if (QFile file(folder.filePath(name)); file.open(QFile::ReadOnly)) {
        const QJsonValue runner = QJsonDocument::fromJson(file.readAll()).object();
        byRank.emplace(runner[u"rank"].toInt(), runner);
      }
    }
    std::vector<Runner> all;
    all.reserve(byRank.size());
    for (const auto& [rank, runner] : byRank) {
      all.push_back(runnerOf(runner));
    }
    return all;
  }();
  return runners;
}

} // namespace katascope::running
