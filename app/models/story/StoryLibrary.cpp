#include "app/models/story/StoryLibrary.h"

#include "app/files/Files.h"
#include "app/models/story/Fingerprints.h"
#include "app/running/Pygments.h"
#include "core/story/StoryFile.h"

#include <QDir>

#include <mutex>

namespace katascope {
namespace {

constexpr QLatin1StringView storyEnding(".story");

QDir libraryFolder() {
  return {QStringLiteral(":/stories")};
}

Result<story::StoryReading> readStoryFile(const InputSource& bytes, Colouring colouring,
                                          const IsCancelled& isCancelled) {
  if (bytes.size > story::maxStoryBytes) {
    return story::storyTooLarge();
  }
  const auto file = readText(bytes, isCancelled);
  auto reading =
      file.and_then([](const DecodedText& read) { return story::parseStory(read.text); });
  if (!reading) {
    return reading;
  }
  reading->warnings.insert(reading->warnings.begin(), file->warnings.begin(), file->warnings.end());
  if (const auto changed = firstChangedSinceRecording(reading->story)) {
    reading->warnings.push_back({"Chapter " + std::to_string(changed->index + 1) +
                                 ": Its code or its results have changed since it was recorded."});
  }
  if (colouring == Colouring::Coloured) {
    colourStory(reading->story, isCancelled);
  }
  return reading;
}

SharedStory shippedStory(const QString& name) {
  static std::mutex mutex;
  static std::map<QString, SharedStory> read;
  const std::scoped_lock lock(mutex);
  SharedStory& story = read[name];
  if (!story) {
    const InputSource bytes = openFile(libraryFolder().filePath(name + storyEnding)).value();
    story = std::make_shared<const story::Story>(
        readStoryFile(bytes, Colouring::Coloured, {}).value().story);
  }
  return story;
}

} // namespace

void colourStory(story::Story& story, const IsCancelled& isCancelled) {
  std::vector<CodeToColour> snippets;
  for (story::Chapter& chapter : story.chapters) {
    for (auto& [name, code] : chapter.changes) {
      if (code && code->colours.empty()) {
        const auto coloured = std::make_shared<ColouredLines>(*code);
        snippets.push_back({name, coloured.get()});
        code = coloured;
      }
    }
  }
  colourCode(snippets, isCancelled);
}

QStringList storyNames() {
  QStringList names;
  for (const QString& file : libraryFolder().entryList()) {
    names << file.chopped(storyEnding.size());
  }
  names.sort();
  return names;
}

Result<QString> findStoryName(const QString& name) {
  if (storyNames().contains(name.toLower())) {
    return name.toLower();
  }
  return refuse(quote(name.toStdString()) +
                " is not a story. Use one of: " + storyNames().join(u", ").toStdString() + ".");
}

Result<SharedStory> storyOf(const StorySpec& spec) {
  return spec.opened ? spec.opened : findStoryName(spec.story).map(shippedStory);
}

bool isStoryFile(const QString& path) {
  return path.endsWith(storyEnding, Qt::CaseInsensitive);
}

Result<OpenedStory> openStory(const QString& nameOrPath, Colouring colouring,
                              const IsCancelled& isCancelled) {
  if (!isStoryFile(nameOrPath)) {
    return findStoryName(nameOrPath).map([](const QString& name) { return OpenedStory{{name}}; });
  }
  return openFile(nameOrPath).and_then([&](const InputSource& bytes) {
    return readStoryFile(bytes, colouring, isCancelled)
        .map_error([&](const Diagnostic& fault) { return inFile(nameOrPath, fault); })
        .map([&](story::StoryReading reading) {
          if (reading.story.title.empty()) {
            reading.story.title = QFileInfo(nameOrPath).completeBaseName().toStdString();
          }
          return OpenedStory{
              {nameOrPath, std::make_shared<const story::Story>(std::move(reading.story))},
              reading.warnings};
        });
  });
}

} // namespace katascope
