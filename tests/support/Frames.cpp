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
  for (const QSize size : {smallestStage, QSize(1024, 768), QSize(3840, 2160)}) {
    const TextLog log = textOf(slide, {step}, size);
    for (const QString& fault : log.cutOff(size) + log.overlaps()) {
      faults << QStringLiteral("step %1, %2 wide: %3").arg(step.index).arg(size.width()).arg(fault);
    }
  }
  return faults;
}

QStringList smallPrint(const Slide& slide, Step step, const std::function<QRectF(QSize)>& exempt) {
  QStringList faults;
  for (const auto& [size, least] : {std::pair{QSize(1920, 1080), 28}, {smallestStage, 12}}) {
    for (const TextLog::Entry& entry : textOf(slide, {step}, size).entries) {
      if (entry.size < least && !(exempt && exempt(size).contains(entry.bounds.center()))) {
        faults << QStringLiteral("step %1, %2 wide: %3 px: %4")
                      .arg(step.index)
                      .arg(size.width())
                      .arg(entry.size)
                      .arg(entry.text);
      }
    }
  }
  return faults;
}

} // namespace katascope::test
