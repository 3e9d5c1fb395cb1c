#include "app/running/runners/FoundTest.h"

#include "core/kata/Text.h"

#include <QRegularExpression>

namespace katascope::running {
namespace {

std::string messageOf(QStringList lines) {
  lines = withoutStack(lines);
  static const QRegularExpression printed(QStringLiteral(R"(\S)"));
  qsizetype indent = std::numeric_limits<qsizetype>::max();
  for (const QString& line : std::as_const(lines)) {
    indent = std::min(indent, line.indexOf(printed));
  }
  for (QString& line : lines) {
    line.remove(0, indent);
  }
  return abridged(lines.join(u'\n').toStdString(), 800);
}

} // namespace

QStringList withoutStack(QStringList lines) {
  static const QRegularExpression stackOrBlank(
      QStringLiteral(R"(^(\s+at .*[:(].*|\s*\.\.\. \d+ more|\s*)$)"));
  lines.removeIf([](const QString& line) { return stackOrBlank.match(line).hasMatch(); });
  return lines;
}

std::vector<story::TestResult> resultsOf(const FoundTests& found) {
  QHash<QString, QSet<QString>> groups;
  for (const FoundTest& test : found) {
    groups[test.name] << test.group;
  }
  QHash<QString, int> uses;
  QSet<QString> taken;
  std::vector<story::TestResult> results;
  for (const FoundTest& test : found) {
    const QString name =
        (groups[test.name].size() > 1 ? test.group + QStringLiteral(": ") : QString()) + test.name;
    QString own = name.left(300).simplified();
    for (const QString stem = own; own.isEmpty() || taken.contains(own);) {
      own = QStringLiteral("%1 #%2").arg(stem, QString::number(++uses[stem] + 1)).trimmed();
    }
    taken << own;
    results.push_back({own.toStdString(), test.passed, test.passed ? "" : messageOf(test.message)});
  }
  return results;
}

} // namespace katascope::running
