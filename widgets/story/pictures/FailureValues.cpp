#include "widgets/story/pictures/FailureValues.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace katascope::story {
namespace {

enum class Sides { ExpectedActual, LeftRight, FirstSecond };

struct FailureForm {
  Sides sides;
  /// Its groups `a` and `b` are the two sides.
  QRegularExpression pattern;
};

FailureForm formOf(Sides sides, const char* pattern) {
  static const QString token =
      QStringLiteral(R"((?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\[.*?\]|[\w.:-]*\w))");
  return {sides,
          QRegularExpression(QString::fromUtf8(pattern).replace(QStringLiteral("TOKEN"), token),
                             QRegularExpression::MultilineOption)};
}

const std::vector<FailureForm>& failureForms() {
  using enum Sides;
  static const std::vector forms{
      formOf(ExpectedActual, R"((?s)(?:\S*Error: )?expected: ?<(?<a>.*?)> but was: ?<(?<b>.*?)>$)"),
      formOf(
          ExpectedActual,
          R"(^ *[Ee]xpected:? +(?<a>.+)\n *(?:Received|[Aa]ctual|(?:but )?got|but was):? +(?<b>.+)$)"),
      formOf(
          LeftRight,
          R"((?:assertion failed: .*\n)? *left: `?(?<a>.*?)`?,?\n *right: `?(?<b>.*?)(?:`.*)?$)"),
      formOf(
          LeftRight,
          R"(Expected equality of these values:\n(?:.+\n +Which is: | +)(?<a>.+)\n(?:.+\n +Which is: | +)(?<b>.+)$)"),
      formOf(LeftRight, R"(^(?:AssertionError: )?assert (?<a>.+) == (?<b>.+)$)"),
      formOf(FirstSecond,
             R"((?:AssertionError: )(?:\w+ differ: )?(?<a>.+?) != (?<b>.+?)(?= : |$))"),
      formOf(ExpectedActual,
             R"((?:^.*Expected values to be strictly equal:\s+)(?<b>.+) !== (?<a>.+)$)"),
      formOf(
          ExpectedActual,
          R"((?:AssertionError: )?expected (?<b>TOKEN) to (?:(?:deeply |strictly )?equal|be) (?<a>TOKEN)(?: //.*)?$)"),
      formOf(
          ExpectedActual,
          R"((?i)\b(?:expected|want):? (?<a>TOKEN),? (?:but )?(?:got|was|actual):? (?<b>TOKEN)\.?$)"),
      formOf(
          ExpectedActual,
          R"((?i)\bgot:? (?<b>TOKEN),? (?:but )?(?:want|wanted|expected|not):? (?<a>TOKEN)\.?$)")};
  return forms;
}

FailureValues named(Sides sides, const QString& first, const QString& second) {
  const auto tr = [](const char* words) { return QCoreApplication::translate("Story", words); };
  if (sides == Sides::ExpectedActual) {
    return {tr("Expected"), first, tr("Actual"), second};
  }
  return sides == Sides::LeftRight ? FailureValues{tr("Left"), first, tr("Right"), second}
                                   : FailureValues{tr("First"), first, tr("Second"), second};
}

bool isQuoted(const QString& value) {
  return value.size() > 1 && value.front() == value.back() &&
         QStringLiteral("\"'").contains(value.front());
}

QString unescaped(const QString& quoted) {
  QString text;
  for (qsizetype at = 1; at + 1 < quoted.size(); ++at) {
    const bool isEscape = quoted[at] == u'\\' && QStringLiteral("n\\\"'").contains(quoted[at + 1]);
    at += isEscape ? 1 : 0;
    text += isEscape && quoted[at] == u'n' ? QChar(u'\n') : quoted[at];
  }
  return text;
}

/// From lines that begin with a minus for the first side, a plus for the second, or a space.
FailureValues valuesOfDiff(Sides sides, const QString& diff) {
  QStringList first;
  QStringList second;
  for (const QString& line : diff.split(u'\n', Qt::SkipEmptyParts)) {
    if (line.startsWith(u'-') || line.startsWith(u' ')) {
      first << line.mid(2);
    }
    if (line.startsWith(u'+') || line.startsWith(u' ')) {
      second << line.mid(2);
    }
  }
  return named(sides, first.join(u'\n'), second.join(u'\n'));
}

} // namespace

std::optional<FailureValues> valuesIn(const QString& message) {
  static const QRegularExpression headed(QStringLiteral(
      R"((?:- Expected.*\n\+ Received.*|\+ actual - expected.*)\n+(?<diff>(?:[-+ ].*(?:\n|$))+))"));
  static const QRegularExpression ndiff(
      QStringLiteral(R"((?:\n+(?:[-+?] .*|  .*|[-+]))+(?=\s*(?:\nat \S+)?$))"));
  // pytest explains a value, and then each call within that.
  static const QRegularExpression innerCalls(QStringLiteral(R"(\n *\+ {3,}(?:where|and) .*)"));
  static const QRegularExpression abridged(QStringLiteral(R"(\[\d+ chars\])"));
  if (const auto found = headed.match(message); found.hasMatch()) {
    FailureValues values = valuesOfDiff(Sides::ExpectedActual, found.captured(u"diff"));
    values.after = message.mid(found.capturedEnd());
    return values;
  }
  for (const FailureForm& form : failureForms()) {
    const QRegularExpressionMatch found = form.pattern.match(message);
    if (!found.hasMatch()) {
      continue;
    }
    FailureValues values = named(form.sides, found.captured(u"a"), found.captured(u"b"));
    QString after = message.mid(found.capturedEnd());
    const auto diff =
        form.sides == Sides::FirstSecond ? ndiff.match(after) : QRegularExpressionMatch();
    if (diff.hasMatch() && found.captured().contains(abridged)) {
      values = valuesOfDiff(form.sides, diff.captured());
    } else if (isQuoted(values.first) && isQuoted(values.second) &&
               (values.first + values.second).contains(u"\\n")) {
      values.first = unescaped(values.first);
      values.second = unescaped(values.second);
    }

    // The runner's own diff would say it all again.
    values.after =
        (diff.hasMatch() ? after.remove(diff.capturedStart(), diff.capturedLength()) : after)
            .remove(innerCalls);
    values.before = message.left(found.capturedStart());
    return values;
  }
  return std::nullopt;
}

QString withoutNoise(QString message) {
  static const QRegularExpression progress(
      QStringLiteral(R"(^(?:=== (?:RUN|CONT|PAUSE|NAME) | *--- PASS: ).*\n)"),
      QRegularExpression::MultilineOption);
  static const QRegularExpression method(QStringLiteral(R"(<bound method ([\w.]+) of <[^<>]*>>)"));
  static const QRegularExpression function(
      QStringLiteral(R"(<function ([\w.]+) at 0x[0-9a-f.]+>)"));
  static const QRegularExpression address(
      QStringLiteral(R"((?: at |:)0x[0-9a-fA-F.]{6,}(?=[> ]))"));
  return message.replace(method, QStringLiteral("\\1"))
      .replace(function, QStringLiteral("\\1"))
      .remove(address)
      .remove(progress);
}

} // namespace katascope::story
