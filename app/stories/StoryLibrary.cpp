#include "app/stories/StoryLibrary.h"

#include "app/files/Files.h"
#include "app/running/Pygments.h"
#include "app/stories/Fingerprints.h"
#include "core/kata/Text.h"
#include "core/story/StoryFile.h"

#include <QDir>

#include <mutex>

namespace katascope {
namespace {

constexpr QLatin1StringView storyEnding(".story");

QDir libraryFolder() {
  return {QStringLiteral(":/stories")};
}

Result<story::StoryReading> readStoryFile(const QString& path, Colouring colouring,
                                          const IsCancelled& isCancelled) {
  auto reading =
      parseFile(path, story::maxStoryBytes, story::storyTooLarge, isCancelled, story::parseStory);
  if (!reading) {
    return reading;
  }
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
    const QString path = libraryFolder().filePath(name + storyEnding);
    story = std::make_shared<const story::Story>(
        readStoryFile(path, Colouring::Coloured, {}).value().story);
  }
  return story;
}

} // namespace

void colourStory(story::Story& story, const IsCancelled& isCancelled,
                 std::optional<StepRange> steps) {
  const int count = story.chapterCount();
  const int first = steps ? std::clamp(steps->first.index, 0, count) : 0;
  const int end = steps ? std::clamp(steps->last.index, 0, count - 1) + 1 : count;
  const story::FileChanges before = allFilesAfter(std::span(story.chapters).first(first));
  std::vector<CodeToColour> snippets;
  for (int index = 0; index < end; ++index) {
    for (auto& [name, code] : story.chapters[index].changes) {
      const bool isShown = index >= first || (before.contains(name) && before.at(name) == code);
      if (code && code->colours.empty() && isShown) {
        const auto coloured = std::make_shared<ColouredLines>(*code);
        snippets.push_back({name, coloured.get()});
        code = coloured;
      }
    }
  }
  colourCode(snippets, isCancelled);
}

running::Project projectAt(const story::Story& story, Step step) {
  using enum running::ProjectFile::Kind;
  running::Project files;
  for (const auto& [name, code] : allFilesAfter(std::span(story.chapters).first(step.index + 1))) {
    files.push_back({name, join(code->lines, "\n") + (code->lines.empty() ? "" : "\n"),
                     story.executable.contains(name) ? Executable : Plain});
  }
  return files;
}

SharedStory shownPartOf(const SharedStory& whole) {
  const auto holdsMore = [](const story::Chapter& chapter) {
    return !chapter.printed.empty() || (!chapter.output.empty() && !needsOutput(chapter));
  };
  if (whole->hidden.empty() && !whole->commands && whole->began.empty() &&
      std::ranges::none_of(whole->chapters, holdsMore)) {
    return whole;
  }
  story::Story shown = *whole;
  eraseFiles(shown, whole->hidden);
  shown.commands.reset();
  shown.began.clear();
  for (story::Chapter& chapter : shown.chapters) {
    chapter.printed.clear();
    chapter.output = needsOutput(chapter) ? chapter.output : "";
  }
  return std::make_shared<const story::Story>(std::move(shown));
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
  return refuse(quote(name.toStdString()) + " is not a story. Name a .story file, or one of: " +
                storyNames().join(u", ").toStdString() + ".");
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
  return readStoryFile(nameOrPath, colouring, isCancelled).map([&](story::StoryReading reading) {
    if (reading.story.title.empty()) {
      reading.story.title = QFileInfo(nameOrPath).completeBaseName().toStdString();
    }
    return OpenedStory{{nameOrPath, std::make_shared<const story::Story>(std::move(reading.story))},
                       reading.warnings};
  });
}

} // namespace katascope
