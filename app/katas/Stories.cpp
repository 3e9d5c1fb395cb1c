#include "app/katas/Stories.h"

#include "core/kata/Text.h"
#include "widgets/story/StorySlide.h"

namespace katascope {

Result<const Kata*> findStory(const QString& name) {
  if (auto kata = findKata(name); kata && (*kata)->tellStory) {
    return kata;
  }
  std::vector<std::string> names;
  for (const Kata& kata : allKatas()) {
    if (kata.tellStory) {
      names.push_back(kata.info.id.toStdString());
    }
  }
  return refuse(quote(name.toStdString()) + " is not a story. Use one of: " + join(names, ", ") +
                ".");
}

Result<StepRange> checkedChapters(const StorySpec& spec, std::optional<StepRange> range) {
  return findStory(spec.story).and_then([&](const Kata* kata) {
    return checkedRange(range, kata->tellStory().stepCount(), "chapter", 1);
  });
}

Result<BuiltSlide> buildStorySlide(const StorySpec& spec, std::optional<StepRange> range,
                                   Job& job) {
  const auto chapters = checkedChapters(spec, range);
  if (!chapters) {
    return Failure(chapters.error());
  }
  const auto kata = findStory(spec.story);
  const story::Story& story = (*kata)->tellStory();
  countUpTo(story, chapters->last, [&](double share) { return job.report(share); });
  if (job.isCancelled()) {
    return refuse("Cancelled.");
  }
  return BuiltSlide{std::make_shared<story::StorySlide>(story, (*kata)->comparison), *chapters,
                    (*kata)->info.title + QStringLiteral(": ") +
                        QString::fromStdString(story.title)};
}

QString notesAt(const SlideSpec& spec, Step step) {
  QStringList parts{spec.notes};
  if (const auto* told = std::get_if<StorySpec>(&spec.content)) {
    if (const auto kata = findStory(told->story)) {
      parts << QString::fromStdString((*kata)->tellStory().at(step).notes);
    }
  }
  parts.removeAll(QString());
  return parts.join(u"\n\n");
}

} // namespace katascope
