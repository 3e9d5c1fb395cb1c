#include "widgets/stage/Words.h"

#include "core/kata/Text.h"

#include <QCoreApplication>
#include <QStringList>

namespace katascope {

QString numberText(std::uint64_t number) {
  return QString::fromStdString(grouped(number));
}

QString shortened(const QString& words, qsizetype longest) {
  return words.size() > longest
             ? words.left(longest - (words[longest].isLowSurrogate() ? 1 : 0)) + u'…'
             : words;
}

QString oneLine(std::string_view text, qsizetype longest) {
  return shortened(QString::fromUtf8(text.substr(0, 8 * longest)).simplified(), longest);
}

QString briefly(std::string_view text, qsizetype longest) {
  return shortened(
      QString::fromStdString(printable(text, 400)).replace(u'\n', QStringLiteral(" / ")), longest);
}

QString runningLineTold(std::string_view line) {
  return QCoreApplication::translate("Words", "The running line: %1")
             .arg(QString::fromStdString(printable(trim(line), 300))) +
         u'\n';
}

QString variablesTold(const std::vector<Variable>& variables) {
  QStringList parts;
  for (const Variable& variable : variables) {
    parts << QString::fromStdString(variable.name + ": " + printable(variable.value, 200));
  }
  return parts.isEmpty()
             ? QString()
             : QCoreApplication::translate("Words", "Variables: %1.").arg(parts.join(u"; "));
}

QString answersTold(std::string_view expected, std::string_view actual) {
  const auto told = [](std::string_view answer) {
    return answer.empty() ? QCoreApplication::translate("Words", "nothing")
                          : QString::fromStdString(printable(answer, 600))
                                .replace(u'\n', QStringLiteral(" / "));
  };
  return QCoreApplication::translate("Words", "Expected: %1. Actual: %2.")
      .arg(told(expected), told(actual));
}

} // namespace katascope
