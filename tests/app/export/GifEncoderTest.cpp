#include "app/export/gif/GifEncoder.h"

#include "app/export/gif/Palette.h"
#include "tests/app/export/ExportFolder.h"
#include "tests/support/Test.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include <rapidcheck.h>

using namespace katascope;
using namespace katascope::test;

namespace {

struct TimedImage {
  QImage image;
  int centiseconds = 4;

  bool operator==(const TimedImage&) const = default;
};

QByteArray encodeGif(const std::vector<TimedImage>& frames) {
  QBuffer buffer;
  buffer.open(QBuffer::WriteOnly);
  GifEncoder encoder(buffer, frames.front().image.size());
  for (const auto& [image, centiseconds] : frames) {
    if (!encoder.add(image, GifEncoder::Delay(centiseconds))) {
      return {};
    }
  }
  return encoder.finish() ? buffer.data() : QByteArray();
}

std::vector<TimedImage> decodeGif(QByteArray bytes) {
  QBuffer buffer(&bytes);
  QImageReader reader(&buffer, "gif");
  std::vector<TimedImage> frames;
  for (QImage image = reader.read(); !image.isNull(); image = reader.read()) {
    frames.push_back({image.convertToFormat(QImage::Format_RGB32), reader.nextImageDelay() / 10});
  }
  return frames;
}

QImage withPatch(QImage image, const QRect& patch, const QColor& colour) {
  QPainter(&image).fillRect(patch, colour);
  return image;
}

QImage blankImage(QSize size) {
  return withPatch(QImage(size, QImage::Format_RGB32), QRect({}, size), Qt::black);
}

QImage manyColours() {
  QImage image({256, 256}, QImage::Format_RGB32);
  for (int i = 0; i < 256 * 256; ++i) {
    image.setPixel(i % 256, i / 256, qRgb(i % 256, i / 256, 90));
  }
  return image;
}

} // namespace

class GifEncoderTest : public QObject {
  Q_OBJECT

private slots:
  void playsBackAnyRunOfFlatPatchesExactly() {
    QVERIFY(rc::check([] {
      const auto upTo = [](int most) {
        return *rc::gen::resize(100, rc::gen::inRange(0, most + 1));
      };
      std::vector<TimedImage> given{{blankImage({1 + upTo(20), 1 + upTo(20)})}};
      std::vector<TimedImage> expected = given;
      for (int count = upTo(12); count > 0; --count) {
        given.push_back({withPatch(given.back().image, {upTo(15), upTo(15), upTo(9), upTo(9)},
                                   {upTo(1) * 255, upTo(2) * 100, 0}),
                         2 + upTo(50)});
        if (given.back().image == expected.back().image) {
          expected.back().centiseconds += given.back().centiseconds;
        } else {
          expected.push_back(given.back());
        }
      }
      RC_ASSERT(decodeGif(encodeGif(given)) == expected);
    }));
  }

  void storesOnlyWhatChanged() {
    const QImage busy = manyColours();
    const qsizetype alone = encodeGif({{busy}}).size();
    const qsizetype both = encodeGif({{busy}, {withPatch(busy, {9, 9, 9, 9}, Qt::white)}}).size();
    QCOMPARE_GT(alone, 5000);
    QCOMPARE_LT(both - alone, 80);
  }

  void keepsAFlatColourAmongThousands() {
    const QImage image = withPatch(manyColours(), {50, 50, 40, 40}, qRgb(101, 33, 91));
    const QImage shown = decodeGif(encodeGif({{image}})).at(0).image;
    QCOMPARE(shown.pixel(60, 60), qRgb(101, 33, 91));
    QCOMPARE_LT(differenceOf(shown, image).largest, 32);
  }

  void keepsAPaletteWithinItsLimit() {
    std::vector<ColourUse> used(300);
    for (int i = 0; i < 300; ++i) {
      used[i] = {qRgb(i % 20 * 12, i / 20 * 12, 0), 5000};
    }
    QCOMPARE(std::ssize(choosePalette(used, 255).colours), 255);
  }

  void holdsAFrameLongerThanOneDelayCanSay() {
    const auto frames = decodeGif(encodeGif({{blankImage({4, 4}), 70'000}}));
    QCOMPARE(std::ssize(frames), 2);
    QCOMPARE(frames[0].centiseconds + frames[1].centiseconds, 70'000);
  }

  void refusesADeviceThatTakesNothing() {
    QFile full("/dev/full");
    QVERIFY(full.open(QFile::WriteOnly | QFile::Unbuffered));
    GifEncoder encoder(full, {4, 4});
    const auto result = encoder.add(blankImage({4, 4}), GifEncoder::Delay(4)).and_then([&] {
      return encoder.finish();
    });
    QVERIFY(!result);
    QCOMPARE(result.error().message, full.errorString().toStdString());
  }
};

KATASCOPE_TEST(GifEncoderTest)
#include "GifEncoderTest.moc"
