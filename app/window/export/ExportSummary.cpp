#include "app/window/export/ExportSummary.h"

#include "app/export/Limits.h"
#include "app/export/OutputName.h"

#include <QTime>

namespace katascope {
namespace {

struct SummaryWords {
  Q_DECLARE_TR_FUNCTIONS(ExportSummary)
};

QString lengthOf(const Format& format, int count) {
  if (format.moves()) {
    const int seconds = qRound(static_cast<double>(count) / format.framesPerSecond);
    return SummaryWords::tr("Plays for %1.")
        .arg(QTime(0, 0).addSecs(seconds).toString(QStringLiteral("m:ss")));
  }
  if (format.kind != Format::Kind::Picture) {
    return count == 1 ? SummaryWords::tr("One page.")
                      : SummaryWords::tr("%L1 pages, one for each step.").arg(count);
  }
  return count == 1 ? SummaryWords::tr("One file.")
                    : SummaryWords::tr("%L1 files, one for each step.").arg(count);
}

QString outlineOf(const Format& format) {
  if (format.moves()) {
    return SummaryWords::tr("Each plays in turn.");
  }
  return format.kind != Format::Kind::Picture ? SummaryWords::tr("A page for each step.")
                                              : SummaryWords::tr("A file for each step.");
}

} // namespace

Result<QString> summaryOf(const ExportRequest& request, const BuiltSlide& last) {
  const ExportSettings& settings = request.settings;
  const Format& format = *settings.format;
  ExportCount tally(settings);
  return format.checkAvailable().and_then([&] { return tally.add(last); }).map([&] {
    const bool whole = request.source.slides.size() == 1 &&
                       (request.source.kind == ExportSource::Kind::Talk || settings.range);
    const bool isOneFile =
        format.kind == Format::Kind::Picture && !OutputName(request.path).isSeries();
    QString words = whole ? lengthOf(format, isOneFile ? 1 : tally.count()) : outlineOf(format);
    if (settings.isHandout) {
      words = SummaryWords::tr("Three pictures a page, and of a kata only the last step.");
    }
    if (settings.withNotes) {
      words +=
          SummaryWords::tr(" It includes the presenter's notes: anyone who gets it can read them.");
    } else if (request.source.kind != ExportSource::Kind::Kata) {
      words += SummaryWords::tr(" It has no notes.");
    }
    if (const QSize size = format.fitted(settings.size); size != settings.size) {
      words += SummaryWords::tr(" Video needs even sides, so it will be %1 × %2.")
                   .arg(size.width())
                   .arg(size.height());
    }
    return words;
  });
}

} // namespace katascope
