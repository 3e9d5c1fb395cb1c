#include "app/export/ExportSequence.h"
#include "app/export/Rendering.h"
#include "app/export/writers/Writers.h"
#include "app/running/Process.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace katascope {
namespace {

/// Pipes raw frames to an ffmpeg process.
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
          return ffmpeg_.emplace(requestFor(arguments())).start();
        });
  }

  Result<void> add(const Shot& shot) override {
    const QImage image = exportedImage(shot.frame, context().size);
    for (int frame = 0; frame < shot.frames; ++frame) {
      ffmpeg_.value().write({reinterpret_cast<const char*>(image.constBits()),
                             static_cast<std::size_t>(image.sizeInBytes())});
      // Or the frames would be buffered without limit.
      if (!ffmpeg_.value().waitUntil([this] { return ffmpeg_->hasWrittenAll(); },
                                     ProcessRequest::noLimit)) {
        return failure(complaintIn(ffmpeg_.value().run()));
      }
    }
    return {};
  }

  Result<void> finish() override {
    const check::Run run = ffmpeg_.value().finish();
    // After some failures to write, ffmpeg complains and still exits with 0.
    const QString said = complaintIn(run);
    const bool whole = succeeded(run) && !said.contains(u"Error") && QFileInfo(path_).size() > 0;
    return whole ? Result<void>() : failure(said);
  }

private:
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
    return Staging::cannotWrite(
        destination(),
        tr("This ffmpeg was built without %1. Install a fuller build, or choose another format")
            .arg(lacking.join(tr(" or "))));
  }

  QStringList arguments() const {
    // Players take untagged video for BT.709 or BT.601 as they please, which shifts its colours.
    // The tags are set by a filter, since ffmpeg 7.1 ignores the flags for them.
    const QString options =
        QStringLiteral("-loglevel error -xerror -f rawvideo -pixel_format rgb32 -video_size %1x%2 "
                       "-framerate %3 -i pipe:0 -vf scale=out_color_matrix=bt709,format=yuv420p,"
                       "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv "
                       "-c:v %4 -y")
            .arg(context().size.width())
            .arg(context().size.height())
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
    return Staging::cannotWrite(destination(), said.isEmpty()
                                                   ? tr("ffmpeg stopped without a word")
                                                   : tr("ffmpeg failed with \"%1\"").arg(said));
  }

  QStringList encodings_;
  QString encoding_;
  QString path_;
  std::optional<Process> ffmpeg_;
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
