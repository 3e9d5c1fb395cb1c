#include "app/stories/practice/PracticeFile.h"

#include "app/files/Files.h"
#include "app/stories/StoryLibrary.h"
#include "app/stories/practice/CommandsFile.h"
#include "core/story/StoryFile.h"

#include <QDir>
#include <QLockFile>

namespace katascope::practice {

QString storyPathIn(const QString& folder) {
  return QDir(folder).filePath(QStringLiteral("practice.story"));
}

bool isLiveStory(const QString& path) {
  const QFileInfo file(path);
  return file.absoluteFilePath() == storyPathIn(file.absolutePath()) && hasCommandsIn(file.path());
}

std::optional<FileStatus> PracticeFile::status() const {
  return statusOf(QFileInfo(linkTargetOf(path_)).filesystemFilePath());
}

Result<SharedStory> PracticeFile::read(const IsCancelled& isCancelled) {
  const auto now = status();
  if (!now || now == status_) {
    return now ? story_ : nullptr;
  }
  return openStory(path_, Colouring::Plain, isCancelled)
      .map([&](const OpenedStory& opened) {
        status_ = now;
        return story_ = opened.spec.opened;
      })
      .map_error([](Diagnostic fault) {
        fault.message += " It is left as it is: mend it, or move it away to start another.";
        return fault;
      });
}

Result<SharedStory> PracticeFile::update(const Change& change, const IsCancelled& isCancelled) {
  constexpr std::chrono::seconds longestWait(10);
  QLockFile lock(path_ + QStringLiteral(".lock"));
  lock.tryLock(longestWait);
  auto before = isCancelled() ? readingCancelled() : read(isCancelled);
  const SharedStory after = before ? change(*before) : nullptr;
  if (!before || after == *before) {
    return before;
  }
  return writeStory(*after)
      .map_error([this](const Diagnostic& fault) {
        return Diagnostic{"Cannot write " + quote(path_.toStdString()) + ". " + fault.message +
                          " Move the file away to start another."};
      })
      .and_then([this](const std::string& text) { return saveFile(path_, text); })
      .map([&] {
        status_ = status();
        return story_ = after;
      });
}

} // namespace katascope::practice
