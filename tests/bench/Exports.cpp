#include "tests/bench/Measure.h"
#include "tests/bench/Table.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace katascope::bench {
namespace {

QStringList exporting(const QString& what, const QTemporaryDir& folder, const QString& name) {
  return ourCommand("export") << what.split(u' ') << QStringLiteral("-o") << folder.filePath(name);
}

} // namespace

void benchStills() {
  const QTemporaryDir folder;
  const QString png = QStringLiteral("slide.png");
  const auto costs = costsOf({exporting(QStringLiteral("story poker --chapter 23"), folder, png),
                              exporting(QStringLiteral("diamond"), folder, png)},
                             11);
  printAtMost("A PNG of poker chapter 23", milliseconds(costs[0].seconds),
              {"of the diamond", milliseconds(costs[1].seconds)}, 2);
}

void benchHtml() {
  const QTemporaryDir folder;
  const QString talk = QStringLiteral("talk.kata");
  QFile::copy(QStringLiteral(":/talks/tour.kata"), folder.filePath(talk));
  const auto costOf = [&](const QString& name) {
    const double seconds = secondsOf([&] {
      runToEnd(ourCommand("export")
               << folder.filePath(talk) << QStringLiteral("-o") << folder.filePath(name));
    });
    return std::pair(
        milliseconds(seconds),
        Figure{static_cast<double>(QFileInfo(folder.filePath(name)).size()) / 1024, "KB"});
  };
  const auto [htmlTime, htmlSize] = costOf(QStringLiteral("talk.html"));
  const auto [videoTime, videoSize] = costOf(QStringLiteral("talk.mp4"));
  printFaster("HTML export of the tour", htmlTime, {"its MP4", videoTime}, 5);
  printAtMost("Its size", htmlSize, {"the MP4's", videoSize}, 0.2);
}

void benchVideo() {
  const QTemporaryDir folder;
  const QString talk = folder.filePath(QStringLiteral("talk.kata"));
  const QString video = folder.filePath(QStringLiteral("talk.mp4"));
  QFile::copy(QStringLiteral(":/talks/tour.kata"), talk);
  const auto processorTimeOf = [](const QStringList& command) {
    const QByteArrayList times = runToEnd(wordsIn("/usr/bin/time --format=%U,%S") + command)
                                     .trimmed()
                                     .split('\n')
                                     .back()
                                     .split(',');
    return milliseconds(times.at(0).toDouble() + times.at(1).toDouble());
  };
  const Figure ours =
      processorTimeOf(ourCommand("export") << talk << QStringLiteral("-o") << video);
  const Figure again = processorTimeOf(wordsIn("ffmpeg -loglevel error -i")
                                       << video << wordsIn("-c:v libx264 -preset veryfast -crf 18")
                                       << folder.filePath(QStringLiteral("again.mp4")));
  printAtMost("MP4 of the tour, processor time", ours,
              {"ffmpeg's encoding of the result again", again}, 1.4);
}

} // namespace katascope::bench
