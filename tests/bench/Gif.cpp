#include "app/export/Rendering.h"
#include "app/export/gif/GifEncoder.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Slides.h"
#include "tests/bench/Table.h"

#include <QProcess>
#include <QTemporaryDir>

namespace katascope::bench {
namespace {

constexpr QSize gifSize(1280, 720);
constexpr int gifRate = 25;

void encodeWithCgif(const std::vector<QImage>& frames, const QString& path) {
  QFile file(path);
  if (!file.open(QFile::WriteOnly)) {
    qFatal("Cannot write the GIF");
  }
  GifEncoder encoder(file, gifSize);
  const auto add = [&](const QImage& frame) {
    return encoder.add(frame, GifEncoder::Delay(100 / gifRate)).has_value();
  };
  if (!std::ranges::all_of(frames, add) || !encoder.finish()) {
    qFatal("Cannot encode the GIF");
  }
}

void encodeWithFfmpeg(const std::vector<QImage>& frames, const QString& path) {
  QProcess ffmpeg;
  ffmpeg.start(
      QStringLiteral("ffmpeg"),
      QStringLiteral("-v error -f rawvideo -pix_fmt bgra -s %1x%2 -r %3 -i - -filter_complex "
                     "split[a][b];[a]palettegen[p];[b][p]paletteuse")
              .arg(gifSize.width())
              .arg(gifSize.height())
              .arg(gifRate)
              .split(u' ')
          << path);
  for (const QImage& frame : frames) {
    ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
    while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten(-1)) {
    }
  }
  ffmpeg.closeWriteChannel();
  if (!ffmpeg.waitForFinished(-1) || ffmpeg.exitCode() != 0) {
    qFatal("ffmpeg failed: %s", ffmpeg.readAllStandardError().constData());
  }
}

} // namespace

void benchGif() {
  const BuiltSlide built = snailSlide("count 5");
  std::vector<QImage> frames;
  // Either way the frames must be painted, so both times include that.
  const double painting = secondsOf([&] {
    for (const Moment moment : momentsOf(built, gifRate, 3)) {
      frames.push_back(exportedImage({*built.slide, allThemes().front(), moment}, gifSize));
    }
  });
  const QTemporaryDir folder;
  const double ours =
      secondsOf([&] { encodeWithCgif(frames, folder.filePath(QStringLiteral("a.gif"))); });
  const double theirs =
      secondsOf([&] { encodeWithFfmpeg(frames, folder.filePath(QStringLiteral("b.gif"))); });
  printFaster("GIF export, " + std::to_string(frames.size()) + " frames at 720p",
              milliseconds(painting + ours),
              {"ffmpeg's palette filters", milliseconds(painting + theirs)}, 2);
}

} // namespace katascope::bench
