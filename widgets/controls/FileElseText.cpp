#include "widgets/controls/FileElseText.h"

#include <QImage>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace katascope {
namespace {

QStringList localFilesIn(const QMimeData& data) {
  QStringList paths;
  for (const QUrl& url : data.urls()) {
    paths << url.toLocalFile();
  }
  paths.removeAll(QString());
  return paths;
}

} // namespace

bool holdsFileOrText(const QMimeData& data) {
  return data.hasText() || data.hasImage() || !localFilesIn(data).isEmpty();
}

std::optional<QString> openFileElseText(QWidget& target, const QMimeData& data) {
  const QStringList paths = localFilesIn(data);
  // A spreadsheet offers its cells as an image too, and a browser its image as an address.
  const bool isImage = data.hasImage() && (!data.hasText() || data.hasUrls());
  if (paths.isEmpty() && !isImage) {
    return data.hasText() ? std::optional(data.text()) : std::nullopt;
  }
  for (QWidget* widget = &target; widget != nullptr; widget = widget->parentWidget()) {
    if (auto* opener = dynamic_cast<FileOpener*>(widget)) {
      paths.isEmpty() ? opener->openImage(data.imageData().value<QImage>())
                      : opener->openFiles(paths);
      break;
    }
  }
  return std::nullopt;
}

} // namespace katascope
