#include "app/window/export/ExportChoices.h"

#include "app/export/Limits.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace katascope {
namespace {

constexpr QLatin1StringView lastFormatKey("export/format");
constexpr QLatin1StringView lastFolderKey("export/folder");

QString groupOf(const Format& format) {
  return QStringLiteral("export/") + format.ending;
}

} // namespace

ExportChoices ExportChoices::load(const Format& format) {
  QSettings settings;
  settings.beginGroup(groupOf(format));
  const QSize size = settings.value("size").toSize();
  const double speed = settings.value("speed").toDouble();
  bool isNumber = false;
  const int span = settings.value("span").toInt(&isNumber);
  const Span usualSpan = format.kind == Format::Kind::Picture ? Span::Current : Span::All;
  return {.size = ExportCount::checkSize(size) ? size : format.defaultSize,
          .theme = settings.value("theme").toString(),
          .span = isNumber && span >= 0 && span <= static_cast<int>(Span::Some)
                      ? static_cast<Span>(span)
                      : usualSpan,
          .speed = speed > 0 ? speed : 1,
          // The first release called a PDF with notes a handout, and its settings still do.
          .withNotes = settings.value("handout").toString() == u"true",
          .isHandout = settings.value("audience").toString() == u"true"};
}

void ExportChoices::store(const Format& format) const {
  QSettings settings;
  settings.setValue(lastFormatKey, format.ending);
  settings.beginGroup(groupOf(format));
  settings.setValue("size", size);
  settings.setValue("theme", theme);
  settings.setValue("span", static_cast<int>(span));
  settings.setValue("speed", speed);
  settings.setValue("handout", withNotes);
  settings.setValue("audience", isHandout);
}

const Format& ExportChoices::lastFormat() {
  return *findFormat(u'.' + QSettings().value(lastFormatKey).toString())
              .value_or(&allFormats().front());
}

QString ExportChoices::lastFolder() {
  for (const QString& folder :
       {QSettings().value(lastFolderKey).toString(),
        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
    if (QFileInfo(folder).isDir()) {
      return folder;
    }
  }
  return QDir::homePath();
}

void ExportChoices::storeFolder(const QString& folder) {
  QSettings().setValue(lastFolderKey, folder);
}

} // namespace katascope
