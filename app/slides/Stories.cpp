#include "app/slides/Stories.h"

#include "core/kata/Text.h"
#include "widgets/challenge/ChallengeSlide.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/StorySlide.h"

#include <QCoreApplication>

namespace katascope {

const Kata* kataOf(const story::Story& story) {
  return findKata(QString::fromStdString(story.kata)).value_or(nullptr);
}

Warnings warningsOf(const OpenedStory& story) {
  Warnings warnings = story.warnings;
  if (const SharedStory& told = story.spec.opened; told && !told->kata.empty() && !kataOf(*told)) {
    warnings.push_back({"The story's kata, " + quote(told->kata) + ", is none of " + listKatas() +
                        ". Its tests are shown as text."});
  }
  return warnings;
}

QStringList storiesByKata() {
  QStringList names = storyNames();
  std::ranges::stable_sort(names, {}, [](const QString& name) {
    const SharedStory story = storyOf({name}).value();
    const Kata* kata = kataOf(*story);
    return std::pair(kata ? kata - allKatas().data() : std::ssize(allKatas()), story->road);
  });
  return names;
}

story::ChapterView::ComparedScores scoresToCompareWith(const SharedStory& story) {
  std::vector<SharedStory> stories;
  for (const QString& name : kataOf(*story) ? storiesByKata() : QStringList()) {
    const SharedStory other = storyOf({name}).value();
    if (other->kata == story->kata && (stories.empty() || stories.back()->road != other->road)) {
      stories.push_back(other->road == story->road ? story : other);
    }
  }
  if (std::ranges::count(stories, story) == 0) {
    stories.push_back(story);
  }
  std::erase_if(stories, [](const SharedStory& one) { return !one->hasScores(); });
  return {stories.size() > 1 ? stories : std::vector<SharedStory>()};
}

story::ComparisonScenes comparisonScenesOf(const story::Story& story) {
  const Kata* kata = kataOf(story);
  if (kata == nullptr || kata->comparison == nullptr) {
    return nullptr;
  }
  return [kata, options = completeOptions(kata->info.options, {}).value()](
             const Comparison& comparison) { return kata->comparison(comparison, options); };
}

const story::Exhibits* exhibitsOf(const story::Story& story) {
  const Kata* kata = kataOf(story);
  return kata && kata->exhibits ? &kata->exhibits() : nullptr;
}

Result<BuiltSlide> buildStorySlide(const StorySpec& spec, std::optional<StepRange> range) {
  return storyOf(spec).and_then([&](const SharedStory& story) {
    return rangeWithin(range, story->stepCount(), "chapter", 1).map([&](StepRange chapters) {
      const Kata* kata = kataOf(*story);
      return BuiltSlide{
          std::make_shared<story::StorySlide>(story, comparisonScenesOf(*story)), chapters,
          (kata && !spec.opened ? kata->info.title + QStringLiteral(": ") : QString()) +
              QString::fromStdString(story->title)};
    });
  });
}

Result<BuiltSlide> buildChallengeSlide(const ChallengeSpec& spec, const SlideSpec& whole) {
  return storyOf(spec.story).and_then([&](const SharedStory& story) -> Result<BuiltSlide> {
    const Step chapter = spec.chapter == ChallengeSpec::latest
                             ? story->lastChallenged().value_or(Step())
                             : spec.chapter;
    if (story->isClosing(chapter) || !story->at(chapter).challenge) {
      return refuse(spec.chapter == ChallengeSpec::latest
                        ? "No chapter of this story has been challenged."
                        : "Chapter " + std::to_string(chapter.index + 1) +
                              " has not been challenged.");
    }
    using enum ChallengeSlide::Opening;
    const auto slide = std::make_shared<ChallengeSlide>(
        story->at(chapter).challenge, comparisonScenesOf(*story), whole.asks ? Question : Findings);
    const int findings = slide->ownStep(Step(slide->stepCount() - 1)).index + 1;
    return rangeWithin(whole.range, findings).map([&](StepRange steps) {
      // A question stands before the first finding.
      const int shift = slide->stepCount() - findings;
      return BuiltSlide{slide,
                        {Step(steps.first.index == 0 ? 0 : steps.first.index + shift),
                         Step(steps.last.index + shift)},
                        QString::fromStdString(story->title)};
    });
  });
}

QString notesOf(const story::Story& story, Step step) {
  if (story.isClosing(step)) {
    return {};
  }
  const QString text = QString::fromStdString(story.at(step).text);
  return ((text.simplified().size() > story::longestCaption ? text + QStringLiteral("\n\n")
                                                            : QString()) +
          QString::fromStdString(story.at(step).notes))
      .trimmed();
}

QString notesAt(const SlideSpec& spec, const Slide& slide, Step step) {
  const QString answer = slide.answerAt(step);
  QStringList parts{
      answer.isEmpty() ? answer : QCoreApplication::translate("Stories", "Answer: %1").arg(answer),
      spec.notes};
  if (const auto* told = std::get_if<StorySpec>(&spec.content)) {
    if (const auto story = storyOf(*told)) {
      parts << notesOf(**story, slide.ownStep(step));
    }
  }
  parts.removeAll(QString());
  return parts.join(u"\n\n");
}

} // namespace katascope
