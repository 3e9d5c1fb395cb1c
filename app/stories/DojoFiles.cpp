#include "app/stories/DojoFiles.h"

#include "app/files/Decoding.h"
#include "app/files/Files.h"
#include "app/stories/StoryLibrary.h"
#include "app/stories/practice/CommandsFile.h"
#include "app/stories/practice/PracticeFile.h"
#include "core/story/StoryFile.h"

#include <QCollator>
#include <QDir>
#include <QRegularExpression>

namespace katascope {
namespace {

std::string usualNameOf(const QString& path) {
  const QFileInfo file(path);
  const bool isOfFolder = file.absoluteFilePath() == practice::storyPathIn(file.absolutePath());
  return (isOfFolder ? file.dir().dirName() : file.completeBaseName()).toStdString();
}

/// Without what a board has no use for, such as colours and warnings.
Result<SharedStory> readForBoard(const QString& path, const IsCancelled& isCancelled) {
  return parseFile(path, story::maxStoryBytes, story::storyTooLarge, isCancelled, story::parseStory)
      .map([&](story::StoryReading reading) {
        story::Story& story = reading.story;
        story.who = story.who.empty() ? usualNameOf(path) : story.who;
        story.title = story.title.empty() ? story.who : story.title;
        return std::make_shared<const story::Story>(std::move(story));
      });
}

} // namespace

story::SharedRow dojoRowOf(const StorySpec& spec) {
  const SharedStory story = storyOf(spec).value();
  const std::string road = story->road.empty() ? story->title : story->road;
  return std::make_shared<const story::DojoRow>(story,
                                                spec.opened ? spec.story.toStdString() : road);
}

void DojoFiles::collect(const QString& folder, int depth, QStringList& files) {
  // What `record` keeps of a story that it replaces is the same pair again.
  static const QRegularExpression replaced(QStringLiteral(R"(-old-\d+\.story$)"));
  watched_ << folder;
  if (const QString own = practice::storyPathIn(folder); practice::hasCommandsIn(folder)) {
    files << QStringList(QFile::exists(own) ? 1 : 0, own);
    return;
  }
  for (const QFileInfo& entry :
       QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
    if (entry.isDir() && depth > 0) {
      collect(entry.filePath(), depth - 1, files);
    } else if (entry.isFile() && isStoryFile(entry.fileName()) &&
               !entry.fileName().contains(replaced)) {
      files << entry.filePath();
    }
  }
}

DojoFiles::Entry DojoFiles::entryOf(const QString& path, const std::vector<Entry>& known,
                                    const IsCancelled& isCancelled) {
  const auto old = std::ranges::find(known, path, [](const Entry& one) { return one.spec.story; });
  Entry entry = old == known.end() ? Entry{{path}} : *old;
  if (!QDir::isAbsolutePath(path)) {
    entry.row = entry.row ? entry.row : dojoRowOf(entry.spec);
    return entry;
  }
  const auto status = statusOf(QFileInfo(linkTargetOf(path)).filesystemFilePath());
  if (std::exchange(entry.status, status) == status && old != known.end()) {
    return entry;
  }
  ++filesRead_;
  const auto story = readForBoard(path, isCancelled);
  entry.fault = story ? std::nullopt : std::optional(story.error());
  if (story) {
    entry.spec.opened = *story;
    entry.row = dojoRowOf(entry.spec);
  }
  return entry;
}

Result<void> DojoFiles::checkPaths() const {
  for (const QString& path : paths_) {
    // One that was there may be in the middle of being replaced.
    if (!QFile::exists(path) && !findStoryName(path) && entries_.empty()) {
      return refuse(quote(path.toStdString()) + " is not a story, a practice or a folder.");
    }
  }
  return {};
}

Result<DojoFiles> DojoFiles::reread(const IsCancelled& isCancelled) const {
  if (const auto there = checkPaths(); !there) {
    return Failure(there.error());
  }
  constexpr int deepest = 2;
  DojoFiles now(paths_);
  QStringList files;
  for (const QString& path : paths_) {
    const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (QFileInfo(path).isDir()) {
      now.collect(whole, deepest, files);
    } else if (const auto name = findStoryName(path); name && !QFile::exists(path)) {
      files << *name;
    } else {
      files << whole;
      now.watched_ << QFileInfo(whole).path();
    }
  }
  files.removeDuplicates();
  if (std::cmp_greater(files.size(), story::Dojo::mostRows)) {
    return refuse("A dojo cannot have more than " + std::to_string(story::Dojo::mostRows) +
                  " stories, and these are " + std::to_string(files.size()) + ".");
  }
  for (const QString& file : std::as_const(files)) {
    now.entries_.push_back(now.entryOf(file, entries_, isCancelled));
    now.watched_ << QStringList(QDir::isAbsolutePath(file) ? 1 : 0, file);
    if (isCancelled && isCancelled()) {
      return readingCancelled();
    }
  }
  // Table 2 comes before Table 10, whatever the user's locale.
  QCollator order{QLocale(QLocale::English)};
  order.setNumericMode(true);
  std::ranges::stable_sort(now.entries_, std::cref(order), [](const Entry& one) {
    return one.row ? QString::fromStdString(one.row->who) : QString();
  });
  return now;
}

std::vector<StorySpec> DojoFiles::specs() const {
  std::vector<StorySpec> specs;
  for (const Entry& entry : entries_) {
    if (entry.row) {
      specs.push_back(entry.spec);
    }
  }
  return specs;
}

std::vector<story::SharedRow> DojoFiles::rows() const {
  std::vector<story::SharedRow> rows;
  std::ranges::transform(entries_, std::back_inserter(rows), &Entry::row);
  std::erase(rows, nullptr);
  return rows;
}

Warnings DojoFiles::warnings() const {
  Warnings warnings;
  for (const Entry& entry : entries_) {
    if (entry.fault) {
      warnings.push_back({entry.fault->message + (entry.row ? " Its row is as it was." : "")});
    }
  }
  return warnings;
}

} // namespace katascope
