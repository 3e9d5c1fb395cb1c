#include "app/export/gif/GifEncoder.h"

#include "app/export/gif/Changes.h"
#include "app/files/Files.h"

#include <QCoreApplication>
#include <QFileDevice>

#include <cgif.h>

namespace katascope {
namespace {

/// The index that lets the frame before show through. The palette's colours follow it.
constexpr std::uint8_t unchanged = 0;

int writeToDevice(void* device, const std::uint8_t* bytes, std::size_t count) {
  const auto size = static_cast<qint64>(count);
  const qint64 written =
      static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), size);
  return written == size ? 0 : -1;
}

CGIF* beginGif(QIODevice& device, QSize size) {
  CGIF_Config config{};
  config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
  config.width = static_cast<std::uint16_t>(size.width());
  config.height = static_cast<std::uint16_t>(size.height());
  config.numLoops = CGIF_INFINITE_LOOP;
  config.pWriteFn = writeToDevice;
  config.pContext = &device;
  return cgif_newgif(&config);
}

} // namespace

GifEncoder::GifEncoder(QIODevice& device, QSize size)
    : device_(device), gif_(beginGif(device, size), cgif_close),
      indexes_(static_cast<std::size_t>(size.width()) * size.height()) {}

Result<void> GifEncoder::add(const QImage& image, Delay delay) {
  if (!gif_ || std::ssize(indexes_) != qsizetype{image.width()} * image.height()) {
    return failure();
  }
  const QImage pixels = image.convertToFormat(QImage::Format_RGB32);
  const Changes changes = Changes::between(previous_, pixels);
  if (changes.stretches.empty()) {
    delay_ += delay;
    return {};
  }
  if (auto flushed = flush(); !flushed) {
    return flushed;
  }

  const Palette palette = choosePalette(changes.colours, 255);
  palette_.assign(3, 0);
  for (const QRgb colour : palette.colours) {
    for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
      palette_.push_back(static_cast<std::uint8_t>(channel));
    }
  }
  std::ranges::fill(indexes_, unchanged);
  for (const Changes::Stretch& stretch : changes.stretches) {
    std::fill_n(indexes_.data() + stretch.start, stretch.length,
                static_cast<std::uint8_t>(palette.nearest[stretch.colour] + 1));
  }
  previous_ = pixels;
  delay_ = delay;
  return {};
}

Result<void> GifEncoder::finish() {
  return flush().and_then([this] {
    return gif_ && cgif_close(gif_.release()) == CGIF_OK ? Result<void>() : failure();
  });
}

Result<void> GifEncoder::flush() {
  // A frame that lasts longer than a GIF can say is repeated.
  while (delay_ > Delay::zero()) {
    const Delay part = std::min(delay_, Delay(0xFFFF));
    delay_ -= part;
    CGIF_FrameConfig frame{};
    frame.pImageData = indexes_.data();
    frame.pLocalPalette = palette_.data();
    frame.numLocalPaletteEntries = static_cast<std::uint16_t>(palette_.size() / 3);
    frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_SET_TRANS;
    frame.transIndex = unchanged;
    frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = static_cast<std::uint16_t>(part.count());
    if (cgif_addframe(gif_.get(), &frame) != CGIF_OK) {
      return failure();
    }
  }
  return {};
}

Failure GifEncoder::failure() const {
  const auto* file = qobject_cast<const QFileDevice*>(&device_);
  return refuse(file && file->error() != QFileDevice::NoError
                    ? file->errorString()
                    : QCoreApplication::translate("GifEncoder", "A frame could not be encoded"));
}

} // namespace katascope
