#include "app/slides/Stories.h"

#include "core/kata/Text.h"
#include "core/story/Exhibits.h"
#include "widgets/challenge/ChallengeSlide.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/StorySlide.h"

#include <QCoreApplication>

namespace katascope {

namespace {

using PlainPicture = std::pair<StoryView::Picture, story::ChapterView::Picture>;

std::span<const PlainPicture> plainPictures() {
  using enum StoryView::Picture;
  static const std::array<PlainPicture, 4> pictures{
      {{Own, {}},
       {Rhythm, story::ChapterView::RhythmChart{}},
       {Table, story::ScoreTable{}},
       {Failure, story::ChapterView::SmallestFailure{}}}};
  return pictures;
}

} // namespace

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

std::vector<StorySpec> roadsBeside(const StorySpec& spec) {
  const SharedStory story = storyOf(spec).value();
  std::vector<StorySpec> roads;
  for (const QString& name : kataOf(*story) ? storiesByKata() : QStringList()) {
    const SharedStory other = storyOf({name}).value();
    if (other->kata == story->kata &&
        (roads.empty() || storyOf(roads.back()).value()->road != other->road)) {
      roads.push_back(other->road == story->road ? spec : StorySpec{name});
    }
  }
  if (std::ranges::count(roads, spec) == 0) {
    roads.push_back(spec);
  }
  std::erase_if(roads, [](const StorySpec& one) { return !storyOf(one).value()->hasScores(); });
  return roads.size() > 1 ? roads : std::vector<StorySpec>();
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

StoryView viewOf(const story::Story& story, const story::ChapterView& chapterView,
                 const std::string& input) {
  using story::ChapterView;
  const ChapterView::Picture& picture = chapterView.picture;
  if (chapterView.comparedWith) {
    return {.compared = chapterView.comparedWith};
  }
  if (const auto* picked = std::get_if<ChapterView::PickedTest>(&picture)) {
    return {.test =
                QString::fromStdString(story.at(chapterView.step).tests.at(picked->index).name)};
  }
  if (std::holds_alternative<ChapterView::Trial>(picture)) {
    return {.input = QString::fromStdString(input)};
  }
  const auto named = std::ranges::find(plainPictures(), picture, &PlainPicture::second);
  return {named->first};
}

Result<story::ChapterView> chapterViewOf(const story::Story& story, Step step,
                                         const StoryView& view) {
  story::ChapterView shown{
      step, std::ranges::find(plainPictures(), view.picture, &PlainPicture::first)->second,
      view.compared};
  const story::Chapter& chapter = story.at(step);
  const std::string place = "Chapter " + std::to_string(step.index + 1);
  if (view.comparedStory) {
    shown.comparedStory = storyOf(*view.comparedStory).value_or(nullptr);
  }
  if (view.compared &&
      (shown.comparedStory ? *shown.comparedStory : story).isClosing(*view.compared)) {
    return refuse("There is no chapter " + std::to_string(view.compared->index + 1) +
                  " to compare with.");
  }
  if ((view.picture == StoryView::Picture::Table && tableOf(chapter) == nullptr) ||
      (view.picture == StoryView::Picture::Failure && !chapter.counterexample)) {
    return refuse(place + R"( does not have what "view" asks for.)");
  }
  if (!view.test.isEmpty()) {
    const auto test =
        std::ranges::find(chapter.tests, view.test.toStdString(), &story::TestResult::name);
    if (test == chapter.tests.end()) {
      return refuse(place + " has no test " + quote(view.test.toStdString()) + ".");
    }
    shown.picture = story::ChapterView::PickedTest{static_cast<int>(test - chapter.tests.begin())};
  }
  if (view.input.isEmpty()) {
    return shown;
  }
  const story::Version* version =
      exhibitsOf(story) ? exhibitsOf(story)->versionAt(story, step) : nullptr;
  if (version == nullptr) {
    return refuse(place + " has no code that is built in, so no input can be tried on it.");
  }
  return version->tryOn(view.input.toStdString()).map([&](const story::Outcome& outcome) {
    shown.picture = std::make_shared<const story::Outcome>(outcome);
    return shown;
  });
}

Result<BuiltSlide> buildStorySlide(const StorySpec& spec, std::optional<StepRange> range,
                                   const StoryView& view) {
  if (view.picture == StoryView::Picture::Rhythm) {
    range = {range.value_or(StepRange()).first, range.value_or(StepRange()).first};
  }
  return storyOf(spec).and_then([&](const SharedStory& story) {
    return rangeWithin(range, story->stepCount(), "chapter", 1).and_then([&](StepRange chapters) {
      return chapterViewOf(*story, chapters.first, view).map([&](const story::ChapterView& shown) {
        const Kata* kata = kataOf(*story);
        return BuiltSlide{
            story::StorySlide(story, comparisonScenesOf(*story)).with(shown), chapters,
            (kata && !spec.opened ? kata->info.title + QStringLiteral(": ") : QString()) +
                QString::fromStdString(story->who.empty() ? story->title : story->who)};
      });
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
  return story.isClosing(step) ? QString() : QString::fromStdString(story.at(step).notes).trimmed();
}

QString notesAt(const SlideSpec& spec, const Slide& slide, Step step) {
  const QString answer = slide.answerAt(step);
  QStringList parts{
      answer.isEmpty() ? answer : QCoreApplication::translate("Stories", "Answer: %1").arg(answer),
      spec.notes};
  if (const auto* told = std::get_if<StorySpec>(&spec.content);
      told != nullptr && spec.view.picture != StoryView::Picture::Rhythm) {
    if (const auto story = storyOf(*told)) {
      parts << notesOf(**story, slide.ownStep(step));
    }
  }
  parts.removeAll(QString());
  return parts.join(u"\n\n");
}

} // namespace katascope
