#include "tests/support/Frames.h"

#include <stdexcept>

namespace katascope::test {

BuiltSlide slideOf(const QString& kata, const std::string& text, const Options& options) {
  Job job;
  auto built = buildSlide({KataSpec{kata, {shareText(text), options}}}, job);
  if (!built) {
    throw std::runtime_error(describe(built.error()));
  }
  return std::move(*built);
}

TextLog textOf(const Slide& slide, Moment moment, QSize size) {
  // Layout does not depend on the pixels, so nearly all of them can fall outside the image.
  QImage corner(8, 8, QImage::Format_RGB32);
  QPainter painter(&corner);
  TextLog log;
  Frame{slide, allThemes().front(), moment}.paint(painter, size, &log);
  return log;
}

QStringList layoutFaults(const Slide& slide, Step step) {
  QStringList faults;
  for (const QSize size : {QSize(752, 520), QSize(3840, 2160)}) {
    const TextLog log = textOf(slide, {step}, size);
    for (const QString& fault : log.cutOff(size) + log.overlaps()) {
      faults << QStringLiteral("step %1, %2 wide: %3").arg(step.index).arg(size.width()).arg(fault);
    }
  }
  return faults;
}

} // namespace katascope::test
