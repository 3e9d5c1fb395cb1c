#include "app/running/Shell.h"

#include "app/running/Privacy.h"
#include "app/system/Tools.h"
#include "core/check/Output.h"

#include <QDir>
#include <QRegularExpression>

namespace katascope::running {

ProcessRequest Shell::requestFor(const std::string& line, double seconds) const {
  return {.arguments = {QStringLiteral("sh"), QStringLiteral("-c"), QString::fromStdString(line)},
          .folder = folder,
          .seconds = seconds,
          .isStopped = isCancelled,
          .environment = environment};
}

std::string Shell::readable(std::string_view bytes) const {
  QString text = withPlainPaths(QString::fromStdString(check::plainText(bytes)), root);
  for (const QString& secret : secrets) {
    text.replace(secret, QStringLiteral("[secret]"));
  }
  if (!text.contains(u'/') && !text.contains(u'\\') && !text.contains(u'@')) {
    return text.toStdString();
  }
  if (!QDir(root).isRoot()) {
    text.remove(QStringLiteral("file://") + folder + u'/')
        .remove(QStringLiteral("file:///") + folder + u'/');
    // A print with no line end may stand right before a path.
    text.replace(
        QRegularExpression(
            QStringLiteral(R"((?<=\w)(?<!-[A-Z])(?=%1/))").arg(QRegularExpression::escape(folder))),
        QStringLiteral(" "));
    for (const QString& place : folder == root ? QStringList{root} : QStringList{folder, root}) {
      const QRegularExpression whole(QRegularExpression::escape(place) +
                                     QStringLiteral(R"((?![\w-]|\.\w))"));
      text.remove(place + u'/').replace(whole, QStringLiteral("."));
    }
  }
  return withoutPrivateParts(text).toStdString();
}

} // namespace katascope::running
