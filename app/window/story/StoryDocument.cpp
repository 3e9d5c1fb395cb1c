#include "app/window/story/StoryDocument.h"

#include "app/files/Files.h"
#include "app/slides/Stories.h"
#include "app/stories/Fingerprints.h"
#include "app/stories/practice/PracticeFile.h"
#include "core/story/StoryFile.h"

#include <QFileInfo>

#include <ranges>

namespace katascope {

namespace {

template <typename Action>
auto changeBy(Action action) {
  return [action = std::move(action)](story::Story story) {
    action(story);
    return Result<story::Story>(std::move(story));
  };
}

QString fieldOf(Step step, StoryDocument::ChapterWords words) {
  constexpr std::array all{&story::Chapter::title, &story::Chapter::text, &story::Chapter::notes};
  return QStringLiteral("%1 of %2")
      .arg(std::ranges::find(all, words) - all.begin())
      .arg(step.index);
}

} // namespace

StoryDocument::StoryDocument(QWidget* window)
    : Document(
          {QStringLiteral("story"), tr("story"), tr("Stories (*.story)"), tr("Save the Story")},
          window) {
  connect(this, &StoryDocument::edited, this, &StoryDocument::followEdits);
}

void StoryDocument::open(const QString& path) {
  openWith(
      path, tr("Reading the story…"),
      [path](Job& job) { return openStory(path, Colouring::Coloured, job.cancellation()); },
      [this, path](const OpenedStory& read) {
        const Warnings warnings = warningsOf(read);
        adopt(read.spec.opened, path, warnings.empty() ? QString() : wordsOf(warnings.front()));
      });
}

void StoryDocument::adopt(const SharedStory& story, const QString& path, const QString& remark) {
  // The next save in the practice would write over an edit, or the edit over that run.
  const bool isLive = practice::isLiveStory(path);
  beginDocument(isLive ? QString() : path);
  practicePath_ = isLive ? QFileInfo(path).absoluteFilePath() : QString();
  story::Story undated = story->began.empty() ? story::Story() : *story;
  undated.began.clear();
  reset(isLive && !story->began.empty() ? std::make_shared<const story::Story>(std::move(undated))
                                        : story);
  emit opened(isLive && remark.isEmpty() ? tr("This is a copy. The practice keeps its own story.")
                                         : remark);
}

void StoryDocument::adoptUnsaved(const SharedStory& story, const QString& remark) {
  beginDocument({});
  practicePath_.clear();
  reset(story);
  history().resetClean();
  followEdits();
  emit opened(remark);
}

QString StoryDocument::title() const {
  return story_ ? QString::fromStdString(story_->title) : QString();
}

StoryDocument::Writer StoryDocument::writer() const {
  return [story = story_] { return writeStory(*story); };
}

Result<void> StoryDocument::restore(const QString& copy) {
  return openStory(copy, Colouring::Coloured).map([this](const OpenedStory& read) {
    reset(read.spec.opened);
  });
}

void StoryDocument::reset(SharedStory story) {
  history().clear();
  latest_.reset();
  story_ = opened_ = std::move(story);
}

void StoryDocument::reword(Step step, ChapterWords words, const QString& text) {
  push(tr("Reword Chapter"), changeBy([=](story::Story& story) {
         story.chapters.at(step.index).*words = text.toStdString();
       }),
       step, step, fieldOf(step, words));
}

void StoryDocument::reword(Step step, StoryWords words, const QString& text) {
  push(tr("Reword Story"),
       changeBy([=](story::Story& story) { story.*words = text.toStdString(); }), step, step,
       words == &story::Story::title ? QStringLiteral("title") : QStringLiteral("credit"));
}

void StoryDocument::direct(Step step, const story::Direction& show) {
  push(tr("Direct Chapter"),
       changeBy([=](story::Story& story) { story.chapters.at(step.index).show = show; }), step,
       step);
}

void StoryDocument::setHidden(Step step, const std::string& file, bool hidden) {
  push(hidden ? tr("Hide File") : tr("Show File"), changeBy([=](story::Story& story) {
         story.hidden.erase(file);
         if (hidden) {
           story.hidden.insert(file);
         }
       }),
       step, step);
}

void StoryDocument::removeFile(Step step, const std::string& file) {
  push(tr("Remove File"), changeBy([=](story::Story& story) { eraseFiles(story, {file}); }), step,
       step);
}

void StoryDocument::setClosesWithRhythm(Step step, bool closes) {
  push(tr("Change Ending"), changeBy([=](story::Story& story) { story.closesWithRhythm = closes; }),
       step, closes ? Step(story_->chapterCount()) : step);
}

void StoryDocument::merge(const story::ChapterSet& chapters) {
  const Step first(*chapters.begin());
  pushOnChapters(tr("Merge Chapters"), story::mergeChapters, chapters, first);
}

void StoryDocument::drop(const story::ChapterSet& chapters) {
  const Step last(story_->chapterCount() - static_cast<int>(chapters.size()) - 1);
  pushOnChapters(tr("Drop Chapters"), story::dropChapters, chapters,
                 std::min(Step(*chapters.begin()), last));
}

void StoryDocument::keepOnly(const story::ChapterSet& chapters) {
  pushOnChapters(tr("Pick Out Chapters"), story::keepOnlyChapters, chapters, {});
}

void StoryDocument::pushOnChapters(const QString& name, ChapterChange edit,
                                   const story::ChapterSet& chapters, Step after) {
  const Change change = [=](story::Story story) { return edit(std::move(story), chapters); };
  if (const auto refusal = change(*story_).map([](const story::Story&) {}); !refusal) {
    emit refused(wordsOf(refusal.error()));
    return;
  }
  push(name, change, Step(*chapters.begin()), after);
}

void StoryDocument::push(const QString& name, Change change, Step before, Step after,
                         const QString& field) {
  const auto earlier = latest_;
  const bool overwrites = earlier && !field.isEmpty() && earlier->field == field;
  const auto made = std::make_shared<const MadeChange>(
      MadeChange{std::move(change), field, overwrites ? earlier->earlier : earlier});
  const auto apply = [this, made, after] {
    latest_ = made;
    enter(made->change(*story_).value(), after);
  };
  const auto revert = [this, earlier, before] {
    latest_ = earlier;
    enter(storyAfter(earlier.get()), before);
  };
  makeEdit({name, apply, revert, field});
}

story::Story StoryDocument::storyAfter(const MadeChange* last) const {
  std::vector<const MadeChange*> all;
  for (; last != nullptr; last = last->earlier.get()) {
    all.push_back(last);
  }
  story::Story story = *opened_;
  for (const MadeChange* made : all | std::views::reverse) {
    story = made->change(std::move(story)).value();
  }
  return story;
}

void StoryDocument::enter(story::Story story, Step step) {
  step = std::min(step, Step(story.stepCount() - 1));
  emit edited(std::exchange(story_, std::make_shared<const story::Story>(std::move(story))), step);
}

} // namespace katascope
