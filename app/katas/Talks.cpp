#include "app/katas/Talks.h"

#include "app/katas/BuiltSlide.h"
#include "app/katas/Kata.h"
#include "app/models/Files.h"
#include "app/models/talk/TalkReader.h"

#include <QCoreApplication>

namespace katascope {
namespace {

/// Stops once it has more than a talk may hold.
Result<std::string> talkBytes(const ByteSource& source) {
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

Diagnostic inTalkFile(const QString& path, const Diagnostic& fault) {
  return refuse(
             QCoreApplication::translate("Talks", "Cannot open \"%1\". %2")
                 .arg(path, fault.place.line > 0
                                ? QCoreApplication::translate("Talks", "At %1").arg(wordsOf(fault))
                                : wordsOf(fault)))
      .value();
}

} // namespace

Result<TalkReading> readTalk(std::string bytes) {
  TalkVocabulary vocabulary{
      [](const QString& id) {
        return findKata(id.trimmed()).map([](const Kata* kata) { return &kata->info; });
      },
      {}};
  for (const Theme& theme : allThemes()) {
    vocabulary.themes << theme.id;
  }
  return parseTalk(std::move(bytes), vocabulary);
}

Result<TalkReading> readTalkFile(const QString& path) {
  return openFile(path).and_then(talkBytes).and_then([&](std::string bytes) {
    return readTalk(std::move(bytes)).map_error([&](const Diagnostic& fault) {
      return inTalkFile(path, fault);
    });
  });
}

Result<TalkReading> openTalk(const QString& path, Job& job) {
  auto reading = readTalkFile(path);
  for (int index = 0; reading && index < reading->talk.slideCount(); ++index) {
    if (!job.report(static_cast<double>(index) / reading->talk.slideCount())) {
      return refuse(QCoreApplication::translate("Talks", "Opening the talk was cancelled."));
    }
    const auto built = buildSlide(reading->talk.slides[index].spec, job);
    if (!built) {
      return Failure(inTalkFile(path, inSlide(index, built.error())));
    }
    for (const Diagnostic& warning :
         built->solution ? built->solution->reading().warnings : Warnings()) {
      reading->warnings.push_back(inSlide(index, warning));
    }
  }
  return reading;
}

bool isTalkFile(const QString& path) {
  return path.endsWith(u".kata", Qt::CaseInsensitive);
}

} // namespace katascope
