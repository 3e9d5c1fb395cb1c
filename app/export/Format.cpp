#include "app/export/Format.h"

#include "app/export/writers/Writers.h"
#include "app/files/Files.h"

#include <QCoreApplication>

#include <array>

namespace katascope {
namespace {

struct FormatWords {
  Q_DECLARE_TR_FUNCTIONS(Format)
};

} // namespace

QSize Format::fitted(QSize asked) const {
  return isVideo ? asked + QSize(asked.width() % 2, asked.height() % 2) : asked;
}

Result<void> Format::checkAvailable() const {
  if (isVideo && findFfmpeg().isEmpty()) {
    return refuse(FormatWords::tr("Video needs ffmpeg, which was not found. Install the ffmpeg "
                                  "package, or export a GIF."));
  }
  return {};
}

std::span<const Format> allFormats() {
  using enum Format::Kind;
  // A GIF counts time in hundredths of a second, so its rate must divide 100.
  static const std::array<Format, 8> formats{{
      {QStringLiteral("png"), FormatWords::tr("PNG picture"), Picture, makePngWriter},
      {QStringLiteral("svg"), FormatWords::tr("SVG drawing"), Picture, makeSvgWriter},
      {QStringLiteral("pdf"), FormatWords::tr("PDF document"), Document, makePdfWriter},
      {QStringLiteral("gif"), FormatWords::tr("GIF animation"), Animation, makeGifWriter,
       QSize(1280, 720), 25},
      {QStringLiteral("mp4"), FormatWords::tr("MP4 video"), Animation, makeMp4Writer,
       QSize(1920, 1080), 30, true},
      {QStringLiteral("webm"), FormatWords::tr("WebM video"), Animation, makeWebmWriter,
       QSize(1920, 1080), 30, true},
      {QStringLiteral("html"), FormatWords::tr("HTML that plays"), Player, makeHtmlWriter,
       QSize(1920, 1080), 30},
      {QStringLiteral("pptx"), FormatWords::tr("PPTX slides"), Deck, makePptxWriter},
  }};
  return formats;
}

Result<const Format*> findFormat(const QString& path) {
  QStringList endings;
  for (const Format& format : allFormats()) {
    endings << u'.' + format.ending;
    if (path.endsWith(endings.back(), Qt::CaseInsensitive)) {
      return &format;
    }
  }
  return refuse(FormatWords::tr("The ending of \"%1\" names no format. Use one of %2.")
                    .arg(path, endings.join(u", ")));
}

} // namespace katascope
