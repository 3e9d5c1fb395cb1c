#include "app/running/runners/Places.h"

#include "app/files/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace katascope::running {
namespace {

QString lastPartOf(const QString& name) {
  return name.mid(name.lastIndexOf(u'/') + 1);
}

/// A name in a stack is known only from its last space on.
bool endsWithParts(const QString& whole, const QString& parts) {
  return whole == parts || whole.endsWith(u'/' + parts) || whole.endsWith(u' ' + parts);
}

} // namespace

Places::Places(QString folder, const QStringList& ownFiles) : folder_(std::move(folder)) {
  for (const QString& name : ownFiles) {
    files_.insert(lastPartOf(name), name);
  }
}

QString Places::textOf(const QString& ownFile) const {
  return QString::fromUtf8(bytesAt(QDir(folder_).filePath(ownFile)));
}

bool Places::isOwnFile(const QString& name) const {
  const QString plain = QDir::fromNativeSeparators(name);
  return files_.contains(lastPartOf(plain), plain);
}

QStringList Places::allIn(const QString& text, const QString& group) const {
  static const QRegularExpression place(
      QStringLiteral(R"re(File "(?<quoted>[^"\n]+)", line (\d+)|)re"
                     R"re((?<![\w.$-])(?<owner>(?:[\w-]++\.)*)[\w$-]++[./][\w$<>-]++ ?\()re"
                     R"re((?<inOwner>\w+\.(?:java|clj[cs]?)):(\d+)\)|)re"
                     R"re((?<![^\s(\['"])(?<path>[^\s:()\[\]'"]++):(\d+)|)re"
                     R"re(\((?<spaced>[^:()\n]++):(\d+)(?::\d+)?\))re"),
      QRegularExpression::UseUnicodePropertiesOption);
  QStringList all;
  for (const QRegularExpressionMatch& found : place.globalMatch(text)) {
    // The JVM names a file without its folders, which the package tells.
    const QString name = found.captured(u"quoted") + found.captured(u"path") +
                         found.captured(u"spaced") + found.captured(u"owner").replace(u'.', u'/') +
                         found.captured(u"inOwner");
    QString own = resolve(name, group);
    // GoogleTest's place may follow a print that has no line end.
    const bool mayBeJoined = QStringView(text).mid(found.capturedEnd()).startsWith(u": Failure");
    for (qsizetype cut = 1;
         mayBeJoined && own.isEmpty() && cut < std::min<qsizetype>(name.size(), 200); ++cut) {
      own = resolve(name.mid(cut), group);
    }
    if (!own.isEmpty()) {
      all << own + u':' + found.captured(found.lastCapturedIndex());
    }
  }
  return all;
}

QString Places::resolve(QString name, const QString& group) const {
  static const QRegularExpression leadIn(QStringLiteral(R"(^(\.\.?/)+)"));
  name = QDir::fromNativeSeparators(name).remove(leadIn);
  QStringList fitting = files_.values(lastPartOf(name));
  fitting.removeIf([&](const QString& own) { return !endsWithParts(own, name); });
  if (fitting.size() > 1) {
    const QString grouped = group + u'/' + name;
    fitting.sort();
    for (const QString& own : std::as_const(fitting)) {
      if (own != name && endsWithParts(grouped, own)) {
        return own;
      }
    }
    return fitting.contains(name) ? name : QString();
  }
  return fitting.value(0);
}

} // namespace katascope::running
