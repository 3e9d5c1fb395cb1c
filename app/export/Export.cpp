#include "app/export/Export.h"

#include "app/export/ExportSequence.h"
#include "app/export/Limits.h"
#include "app/export/Stills.h"
#include "app/export/writers/Writer.h"
#include "app/files/Files.h"
#include "app/stories/StoryLibrary.h"

namespace katascope {
namespace {

class Exporter {
  Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
  Exporter(const ExportRequest& request, Job& job)
      : request_(request), settings_(request.settings), format_(*settings_.format), job_(job),
        name_(request.path), sequence_(request.source, format_, job), title_(request.source.title) {
  }

  Result<Exported> run() {
    return checkRequest()
        .and_then([this] { return chooseRange(); })
        .and_then([this](StepRange range) {
          range_ = range;
          return measure();
        })
        .and_then([this] { return write(); })
        .map([this] {
          warnings_.insert(warnings_.begin(), sequence_.warnings().begin(),
                           sequence_.warnings().end());
          return Exported{staging_.destinations(), warnings_};
        });
  }

private:
  Result<void> checkRequest() {
    if (request_.source.slides.empty()) {
      return refuse(tr("There are no slides to export."));
    }
    if (name_.isSeries() && format_.kind != Format::Kind::Picture) {
      return refuse(tr("%d in a name gives a file per step, which only PNG and SVG do."));
    }
    return ExportCount::checkSize(settings_.size)
        .and_then([this] { return format_.checkAvailable(); })
        .and_then([this] { return checkWritable(name_.pathOf(request_.source.firstNumber())); });
  }

  Result<StepRange> chooseRange() {
    if (format_.kind != Format::Kind::Picture || name_.isSeries()) {
      return settings_.range ? sequence_.checked(*settings_.range) : ExportSequence::everything;
    }
    if (!settings_.range) {
      return sequence_.lastStep().map([this](Step last) {
        const ExportSource& source = request_.source;
        if (last > Step() && source.slides.size() == 1 &&
            std::holds_alternative<DojoSpec>(source.slides.front().content)) {
          warn(tr("A picture holds twelve pairs, and this has the last of them. Put %d in the name "
                  "for them all."));
        }
        return StepRange{last, last};
      });
    }
    return sequence_.checked(*settings_.range).map([this](StepRange range) {
      if (range.count() > 1) {
        warn(tr("A picture holds one step, so this is the last of the range. Put %d in the name "
                "for a file per step."));
      }
      return StepRange{range.last, range.last};
    });
  }

  Result<void> measure() {
    ExportCount tally(settings_);
    auto measured = sequence_.visit(range_, [&](const Clip& clip) {
      if (title_.isEmpty()) {
        title_ = clip.built.title;
      }
      return tally.add(clip.built);
    });
    total_ = tally.count();
    if (measured && total_ == 0) {
      return refuse(tr("A handout leaves out questions, and this range holds nothing else."));
    }
    return measured;
  }

  /// Colouring is slow, so it waits until it is known which chapters are wanted, if any.
  std::optional<ExportSource> colouredStory() const {
    ExportSource source = request_.source;
    auto* told = std::get_if<StorySpec>(&source.slides.front().content);
    if (source.kind != ExportSource::Kind::Story || told == nullptr || !told->opened) {
      return std::nullopt;
    }
    story::Story story = *told->opened;
    colourStory(story, job_.cancellation(), range_);
    told->opened = std::make_shared<const story::Story>(std::move(story));
    return source;
  }

  Result<void> write() {
    const QSize size = format_.fitted(settings_.size);
    if (size != settings_.size) {
      warn(tr("Video needs even sides, so it is padded to %1x%2.")
               .arg(size.width())
               .arg(size.height()));
    }
    const auto writer = format_.makeWriter({staging_, name_, settings_, size, title_, job_});
    const std::optional<ExportSource> coloured = colouredStory();
    ExportSequence recoloured(coloured ? *coloured : request_.source, format_, job_);
    return writer->start()
        .and_then([&] {
          return (coloured ? recoloured : sequence_).visit(range_, [&](const Clip& clip) {
            return writeClip(clip, *writer);
          });
        })
        .and_then([&] { return writer->finish(); })
        .and_then([&] { return job_.report(1) ? staging_.commit() : cancelledExport(); });
  }

  Result<void> writeClip(const Clip& clip, Writer& writer) {
    return forEachStill(clip.built, settings_, [&](Still still) -> Result<void> {
      if (!job_.report(static_cast<double>(written_) / total_)) {
        return cancelledExport();
      }
      written_ += still.frames;
      const int closing = closingFrames(format_);
      const int page = clip.pageOf(still.moment.step);
      if (page > 1 && format_.kind == Format::Kind::Picture && !name_.isSeries()) {
        if (page == 2) {
          warn(tr("This chapter takes several pages, and a picture holds the first. Put %d in the "
                  "name for them all."));
        }
        return {};
      }
      return writer.add({.frame = {*clip.built.slide, *settings_.theme, still.moment},
                         .frames = still.frames + (written_ + closing == total_ ? closing : 0),
                         .number = clip.numberOf(still.moment.step),
                         .page = page,
                         .clip = clip});
    });
  }

  void warn(const QString& message) { warnings_.push_back({message.toStdString()}); }

  const ExportRequest& request_;
  const ExportSettings& settings_;
  const Format& format_;
  Job& job_;
  OutputName name_;
  Staging staging_;
  ExportSequence sequence_;
  QString title_;
  StepRange range_;
  int total_ = 0;
  int written_ = 0;
  Warnings warnings_;
};

} // namespace

Result<Exported> runExport(const ExportRequest& request, Job& job) {
  auto exported = Exporter(request, job).run();
  // Ctrl-C reaches ffmpeg too, and its complaint would hide the cause.
  return !exported && job.isCancelled() ? cancelledExport() : exported;
}

} // namespace katascope
