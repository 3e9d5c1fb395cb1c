#include "app/export/Limits.h"

#include "app/export/Stills.h"
#include "app/files/Files.h"

#include <QLocale>

namespace katascope {

ExportCount::ExportCount(const ExportSettings& settings)
    : settings_(settings), count_(closingFrames(*settings.format)) {}

Result<void> ExportCount::checkSize(QSize size) {
  if (size.isEmpty() || size.boundedTo(largestExport) != size) {
    return refuse(tr("A size of %1x%2 is outside the limits, which are 1x1 and %3x%4.")
                      .arg(size.width())
                      .arg(size.height())
                      .arg(largestExport.width())
                      .arg(largestExport.height()));
  }
  return {};
}

Result<void> ExportCount::add(const BuiltSlide& built) {
  const bool animated = settings_.format->moves();
  return forEachStill(built, settings_, [&](Still still) -> Result<void> {
    count_ += still.frames;
    if (count_ > (animated ? mostExportedFrames : mostExportedPages)) {
      return tooMany();
    }
    return {};
  });
}

Failure ExportCount::tooMany() const {
  const QLocale english(QLocale::English);
  if (settings_.format->moves()) {
    return refuse(tr("That is over the limit of %1 frames. Choose fewer steps (--steps) or a "
                     "higher speed (--speed).")
                      .arg(english.toString(mostExportedFrames)));
  }
  return refuse((settings_.format->kind != Format::Kind::Picture
                     ? tr("That is over the limit of %1 pages. Choose fewer steps (--steps).")
                     : tr("That is over the limit of %1 files. Choose fewer steps (--steps)."))
                    .arg(english.toString(mostExportedPages)));
}

} // namespace katascope
