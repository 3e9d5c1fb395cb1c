#include "app/running/runners/TestResults.h"

#include "core/kata/Text.h"

namespace katascope::running {
namespace {

QStringList tidied(const QString& message) {
  static const QRegularExpression stackOrBlank(
      QStringLiteral(R"(^(\s*+(at .*[:(].*|❯ .*:\d+|\.\.\. \d+ more|\S+\.rb:\d+:in .*|)"
                     R"(\S+ \(\S+\.(clj|java):\d+\)|\[\.\.\.\])?)$)"));
  static const QRegularExpression javaName(QStringLiteral(
      R"(^(?:[a-z]\w*+\.)++(?:(?:Assertion\w+|ComparisonFailure): |(?=\w+(?:Error|Exception)\b)))"));
  static const QRegularExpression printed(QStringLiteral(R"(\S)"));
  QStringList lines = message.split(u'\n');
  lines.removeIf([](const QString& line) { return stackOrBlank.match(line).hasMatch(); });
  qsizetype indent = std::numeric_limits<qsizetype>::max();
  for (const QString& line : std::as_const(lines)) {
    indent = std::min(indent, line.indexOf(printed));
  }
  for (QString& line : lines) {
    line.remove(0, indent).remove(javaName);
  }
  return lines;
}

std::string messageOf(const FoundTest& test, const Runner& runner) {
  constexpr std::size_t longest = 1500;
  QStringList picked;
  for (const Pattern& pattern : runner.messages) {
    for (const QString& failure : test.failures) {
      picked << pattern.allIn(failure, u"message");
    }
    if (!picked.isEmpty()) {
      break;
    }
  }
  QStringList lines;
  if (test.state == FoundTest::State::Unfinished) {
    lines << QStringLiteral("The run ended in the middle of this test.");
  } else if (picked.isEmpty()) {
    picked = test.failures;
  }
  picked.removeDuplicates();
  for (QString& message : picked) {
    lines << tidied(message.replace(u'\n' + QString(runner.indent, u' '), QStringLiteral("\n")));
  }
  return abridged(lines.join(u'\n').toStdString(), longest);
}

std::string placeOf(const FoundTest& test, const Runner& runner, const Places& places) {
  for (const QString& text : QStringList{test.stack} + test.failures) {
    if (const QStringList all = places.allIn(text, test.group); !all.isEmpty()) {
      return (runner.isInnermostLast ? all.back() : all.front()).toStdString();
    }
  }
  return {};
}

/// A class without its package, and a file as it is.
QString shortNameOf(const QString& group) {
  static const QRegularExpression packages(QStringLiteral(R"(^(\w+\.)+(?=[A-Z]|\w{4}))"));
  return QString(group).remove(packages);
}

class TestNames {
public:
  explicit TestNames(const std::vector<FoundTest>& found) {
    for (const FoundTest& test : found) {
      groups_[test.name] << test.group;
      shortGroups_[test.name] << shortNameOf(test.group);
    }
  }

  std::string next(const FoundTest& test) {
    const qsizetype twins = groups_[test.name].size();
    const QString group =
        shortGroups_[test.name].size() == twins ? shortNameOf(test.group) : test.group;
    const bool isGrouped = twins > 1 && !group.isEmpty();
    QString own =
        (isGrouped ? group + QStringLiteral(": ") + test.name : test.name).left(300).simplified();
    for (const QString stem = own; own.isEmpty() || taken_.contains(own);) {
      own = QStringLiteral("%1 #%2").arg(stem, QString::number(++uses_[stem] + 1)).trimmed();
    }
    taken_ << own;
    return own.toStdString();
  }

private:
  QHash<QString, QSet<QString>> groups_;
  QHash<QString, QSet<QString>> shortGroups_;
  QHash<QString, int> uses_;
  QSet<QString> taken_;
};

} // namespace

void addTests(story::Results& results, const std::vector<FoundTest>& found, const Runner& runner,
              const Places& places) {
  TestNames names(found);
  for (const FoundTest& test : found) {
    if (test.state == FoundTest::State::Skipped) {
      results.skipped.push_back(names.next(test));
    } else if (test.state == FoundTest::State::Passed) {
      results.tests.push_back({names.next(test), true});
    } else {
      results.tests.push_back(
          {.name = names.next(test),
           .message = messageOf(test, runner),
           .place = placeOf(test, runner, places),
           .unloaded = places.isOwnFile(test.name) ||
                       runner.unloaded.isIn(test.group + u'\n' + test.failures.join(u'\n'))});
    }
  }
}

} // namespace katascope::running
