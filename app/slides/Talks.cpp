#include "app/slides/Talks.h"

#include "app/files/Files.h"
#include "app/models/trace/Traces.h"
#include "app/slides/Stories.h"
#include "app/talks/TalkFile.h"

#include <QCoreApplication>
#include <QFile>

namespace katascope {
namespace {

/// Stops once it has more than a talk may hold.
Result<std::string> talkBytes(const InputSource& source) {
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (bytes.size() <= maxTalkBytes) {
    const auto count = source.read(buffer);
    if (!count) {
      return Failure(count.error());
    }
    if (*count == 0) {
      break;
    }
    bytes.append(buffer.data(), *count);
  }
  return bytes;
}

void colourTraces(Talk& talk, const IsCancelled& isCancelled) {
  std::map<trace::SharedTrace, trace::SharedTrace> done;
  for (TalkSlide& slide : talk.slides) {
    if (auto* spec = std::get_if<TraceSpec>(&slide.spec.content)) {
      trace::SharedTrace& known = done[spec->trace];
      spec->trace = known = known ? known : coloured(*spec->trace, isCancelled);
    }
  }
}

void colourStories(Talk& talk, const IsCancelled& isCancelled) {
  std::map<SharedStory, SharedStory> coloured;
  for (TalkSlide& slide : talk.slides) {
    for (StorySpec* spec : slide.spec.stories()) {
      if (!spec->opened || std::holds_alternative<DojoSpec>(slide.spec.content)) {
        continue;
      }
      SharedStory& known = coloured[spec->opened];
      if (!known) {
        story::Story story = *spec->opened;
        colourStory(story, isCancelled);
        known = std::make_shared<const story::Story>(std::move(story));
      }
      spec->opened = known;
    }
  }
  // A board shows no code, but its stories stay the same ones as those of other slides.
  for (TalkSlide& slide : talk.slides) {
    for (StorySpec* spec : slide.spec.stories()) {
      spec->opened = coloured.contains(spec->opened) ? coloured.at(spec->opened) : spec->opened;
    }
  }
}

Result<Warnings> warningsOnSlide(const SlideSpec& spec, Job& job) {
  const auto built = buildSlide(spec, job);
  if (!built && !std::holds_alternative<KataSpec>(spec.content)) {
    return Failure(built.error());
  }
  if (!built) {
    Diagnostic warning = built.error();
    warning.message += " The slide is kept, but it cannot be shown.";
    return Warnings{warning};
  }
  Reading reading = built->solvedInput ? built->solvedInput->reading() : Reading();
  std::ranges::move(warningsOnGlyphs(*built, spec.notes, false),
                    std::back_inserter(reading.warnings));
  std::ranges::copy(built->flaws, std::back_inserter(reading.warnings));
  if (spec.asks && !built->hasQuestion()) {
    reading.warnings.push_back(
        {R"(It has "ask", but its steps hold no question. Widen its range.)"});
  }
  if (built->solvedInput && built->solvedInput->partCount() > 1) {
    reading.warnings.push_back(
        {reading.summary.toStdString() + ", but a slide shows only the first."});
  }
  return reading.warnings;
}

} // namespace

Result<TalkReading> readTalk(std::string bytes) {
  TalkVocabulary vocabulary{findKataInfo, findStoryName, {}};
  for (const Theme& theme : allThemes()) {
    vocabulary.themes << theme.id;
  }
  return parseTalk(std::move(bytes), vocabulary);
}

Result<TalkReading> readTalkFile(const QString& path, const IsCancelled& isCancelled) {
  return openFile(path).and_then(talkBytes).and_then([&](std::string bytes) {
    return readTalk(std::move(bytes))
        .map_error([&](const Diagnostic& fault) { return inFile(path, fault); })
        .map([&](TalkReading reading) {
          colourStories(reading.talk, isCancelled);
          colourTraces(reading.talk, isCancelled);
          return reading;
        });
  });
}

Result<TalkReading> openTalk(const QString& path, Job& job) {
  auto reading = readTalkFile(path, job.cancellation());
  for (int index = 0; reading && index < reading->talk.slideCount(); ++index) {
    if (!job.report(static_cast<double>(index) / reading->talk.slideCount())) {
      return refuse(QCoreApplication::translate("Talks", "Opening the talk was cancelled."));
    }
    const auto warnings = warningsOnSlide(reading->talk.slides[index].spec, job);
    if (!warnings) {
      return Failure(inFile(path, inSlide(index, warnings.error())));
    }
    for (const Diagnostic& warning : *warnings) {
      reading->warnings.push_back(inSlide(index, warning));
    }
  }
  return reading;
}

QStringList exampleTalks() {
  QStringList names{QStringLiteral("tour")};
  for (const Kata& kata : allKatas()) {
    names << kata.info.id;
  }
  QStringList paths;
  for (const QString& name : names) {
    if (const QString path = QStringLiteral(":/talks/%1.kata").arg(name); QFile::exists(path)) {
      paths << path;
    }
  }
  return paths;
}

bool isTalkFile(const QString& path) {
  return path.endsWith(u".kata", Qt::CaseInsensitive);
}

} // namespace katascope
