#include "app/export/ExportSequence.h"
#include "app/export/Rendering.h"
#include "app/export/writers/Writers.h"
#include "app/files/Files.h"
#include "app/running/Process.h"
#include "widgets/stage/raster/Repainter.h"

#include <QDataStream>
#include <QFileInfo>
#include <QStandardPaths>
#include <QtEndian>

namespace katascope {
namespace {

/// IVF is the plainest container that gives each picture a time. RV32 is QImage's layout.
QByteArray ivfHeaderOf(QSize size, int framesPerSecond) {
  QByteArray bytes;
  QDataStream out(&bytes, QIODevice::WriteOnly);
  out.setByteOrder(QDataStream::LittleEndian);
  out.writeRawData("DKIF\0\0\x20\0RV32", 12);
  out << static_cast<quint16>(size.width()) << static_cast<quint16>(size.height())
      << quint32(framesPerSecond) << quint32{1} << quint64{0};
  return bytes;
}

/// Pipes each picture to an ffmpeg process once. It converts that, and then repeats it.
class VideoWriter final : public Writer {
  Q_DECLARE_TR_FUNCTIONS(VideoWriter)

public:
  /// Each encoding is ffmpeg's name of an encoder, and then its flags. The best comes first.
  VideoWriter(const WriterContext& context, QStringList encodings)
      : Writer(context), encodings_(std::move(encodings)) {}

  Result<void> start() override {
    return chooseEncoding()
        .and_then([this] { return context().staging.pathFor(destination()); })
        .and_then([this](const QString& path) {
          path_ = path;
          ProcessRequest request = requestFor(arguments());
          request.input =
              ivfHeaderOf(context().size, context().settings.format->framesPerSecond).toStdString();
          return ffmpeg_.emplace(request).start();
        });
  }

  Result<void> add(const Shot& shot) override {
    const QRegion changed = repainter_.takeFrame(context().size, [&](QPainter& painter) {
      paintExported(shot.frame, painter, context().size);
    });
    repainter_.paintOn(image_, changed);
    const qint64 first = std::exchange(frames_, frames_ + shot.frames);
    // ffmpeg holds all the repeats of a picture at once, so a long hold is sent in parts.
    const int second = context().settings.format->framesPerSecond;
    Result<void> sent = changed.isEmpty() ? Result<void>() : sendAt(first);
    while (sent && lastSent_ + second < frames_ - 1) {
      sent = sendAt(lastSent_ + second);
    }
    return sent;
  }

  Result<void> finish() override {
    // ffmpeg 7 holds the last picture for as long as the one before it.
    for (const qint64 frame : {frames_ - 2, frames_ - 1}) {
      if (auto sent = frame > lastSent_ ? sendAt(frame) : Result<void>(); !sent) {
        return sent;
      }
    }
    const check::Run run = ffmpeg_.value().finish();
    // After some failures to write, ffmpeg complains and still exits with 0.
    const QString said = complaintIn(run);
    const bool whole = succeeded(run) && !said.contains(u"Error") && QFileInfo(path_).size() > 0;
    return whole ? Result<void>() : failure(said);
  }

private:
  Result<void> sendAt(qint64 frame) {

    std::array<char, 12> head{};
    qToLittleEndian(static_cast<quint32>(image_.sizeInBytes()), head.data());
    qToLittleEndian(lastSent_ = frame, head.data() + 4);
    Process& ffmpeg = ffmpeg_.value();
    ffmpeg.write({head.data(), head.size()});
    ffmpeg.write({reinterpret_cast<const char*>(image_.constBits()),
                  static_cast<std::size_t>(image_.sizeInBytes())});
    // Or the pictures would be buffered without limit.
    return ffmpeg.waitUntil([&] { return ffmpeg.hasWrittenAll(); }, ProcessRequest::noLimit)
               ? Result<void>()
               : failure(complaintIn(ffmpeg.run()));
  }

  ProcessRequest requestFor(const QStringList& flags) const {
    return {.arguments = QStringList{findFfmpeg()} + flags,
            .seconds = ProcessRequest::noLimit,
            .isStopped = context().job.cancellation(),
            .owner = ProcessRequest::Owner::Katascope};
  }

  Result<void> chooseEncoding() {
    const auto run =
        runProcess(requestFor({QStringLiteral("-hide_banner"), QStringLiteral("-encoders")}));
    if (!run || !succeeded(*run)) {
      return failure(run ? complaintIn(*run) : QString::fromStdString(run.error().message));
    }
    const QString listed = QString::fromStdString(run->output);
    QStringList lacking;
    for (const QString& encoding : encodings_) {
      if (const QString name = encoding.section(u' ', 0, 0); !listed.contains(u' ' + name + u' ')) {
        lacking << name;
      } else {
        encoding_ = encoding;
        return {};
      }
    }
    return cannotWrite(
        destination(),
        tr("This ffmpeg was built without %1. Install a fuller build, or choose another format")
            .arg(lacking.join(tr(" or "))));
  }

  QStringList arguments() const {
    // Players take untagged video for BT.709 or BT.601 as they please, which shifts its colours.
    // The tags are set by a filter, since ffmpeg 7.1 ignores the flags for them.
    const QString options =
        QStringLiteral("-loglevel error -xerror -f ivf -fpsprobesize 0 -i pipe:0 "
                       "-vf scale=out_color_matrix=bt709,format=yuv420p,"
                       "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv,"
                       "fps=%1 -c:v %2 -y")
            .arg(context().settings.format->framesPerSecond)
            .arg(encoding_);
    return options.split(u' ') << path_;
  }

  /// The first thing that ffmpeg said is the cause. The rest follows from it.
  QString complaintIn(const check::Run& run) const {
    const QString said = QString::fromStdString(run.errors).trimmed();
    QString first = said.section(u'\n', 0, 0);
    return path_.isEmpty() ? first : first.replace(path_, destination());
  }

  Result<void> failure(const QString& said) const {
    if (context().job.isCancelled()) {
      return cancelledExport();
    }
    return cannotWrite(destination(), said.isEmpty() ? tr("ffmpeg stopped without a word")
                                                     : tr("ffmpeg failed with \"%1\"").arg(said));
  }

  QStringList encodings_;
  QString encoding_;
  QString path_;
  std::optional<Process> ffmpeg_;
  Repainter repainter_;
  QImage image_{context().size, QImage::Format_RGB32};
  qint64 frames_ = 0;
  qint64 lastSent_ = 0;
};

} // namespace

std::unique_ptr<Writer> makeMp4Writer(const WriterContext& context) {
  return std::make_unique<VideoWriter>(
      context,
      QStringList{QStringLiteral("libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4"),
                  QStringLiteral("libopenh264 -b:v 6M -movflags +faststart -f mp4")});
}

std::unique_ptr<Writer> makeWebmWriter(const WriterContext& context) {
  return std::make_unique<VideoWriter>(
      context,
      QStringList{QStringLiteral("libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -crf 24 "
                                 "-b:v 0 -f webm")});
}

QString findFfmpeg() {
  return QStandardPaths::findExecutable(QStringLiteral("ffmpeg"));
}

} // namespace katascope
