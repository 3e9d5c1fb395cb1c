#include "widgets/controls/FileElseText.h"

#include <QImage>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace katascope {
namespace {

QString localFileIn(const QMimeData& data) {
  return data.urls().value(0).toLocalFile();
}

} // namespace

bool holdsFileOrText(const QMimeData& data) {
  return data.hasText() || data.hasImage() || !localFileIn(data).isEmpty();
}

std::optional<QString> openFileElseText(QWidget& target, const QMimeData& data) {
  const QString path = localFileIn(data);
  // A spreadsheet offers its cells as an image too, and a browser its image as an address.
  const bool isImage = data.hasImage() && (!data.hasText() || data.hasUrls());
  if (path.isEmpty() && !isImage) {
    return data.hasText() ? std::optional(data.text()) : std::nullopt;
  }
  for (QWidget* widget = &target; widget != nullptr; widget = widget->parentWidget()) {
    if (auto* opener = dynamic_cast<FileOpener*>(widget)) {
      path.isEmpty() ? opener->openImage(data.imageData().value<QImage>()) : opener->openFile(path);
      break;
    }
  }
  return std::nullopt;
}

} // namespace katascope
