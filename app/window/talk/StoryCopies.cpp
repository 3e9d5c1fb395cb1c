#include "app/window/talk/StoryCopies.h"

#include "app/files/Files.h"
#include "app/slides/BuiltSlide.h"
#include "app/stories/StoryLibrary.h"
#include "app/talks/TalkStories.h"
#include "app/window/story/StoryController.h"
#include "core/story/Edits.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QSettings>

namespace katascope {
namespace {

QString originKeyOf(const QString& digest) {
  return QStringLiteral("story/origins/") + digest;
}

/// As a talk would now hold it. A board has named the pair, if the story does not.
SharedStory copyLike(const SharedStory& copy, const SharedStory& original) {
  story::Story fresh = *shownPartOf(original);
  fresh.who = fresh.who.empty() ? copy->who : fresh.who;
  return std::make_shared<const story::Story>(std::move(fresh));
}

/// Nothing if a chapter that it is about has gone.
std::optional<SlideSpec> withNewer(SlideSpec spec,
                                   const std::map<SharedStory, SharedStory>& newer) {
  bool isWhole = true;
  const auto follow = [&](const StorySpec& story, Step& step) {
    if (newer.contains(story.opened) && step != ChallengeSpec::latest) {
      const std::optional<Step> place = placeIn(*newer.at(story.opened), *story.opened, step);
      isWhole = isWhole && place;
      step = place.value_or(step);
    }
  };
  if (const auto* story = std::get_if<StorySpec>(&spec.content)) {
    if (spec.range) {
      follow(*story, spec.range->first);
      follow(*story, spec.range->last);
      spec.range->last = std::max(spec.range->first, spec.range->last);
    }
    if (spec.view.compared) {
      follow(spec.view.comparedStory.value_or(*story), *spec.view.compared);
    }
  } else if (auto* challenge = std::get_if<ChallengeSpec>(&spec.content)) {
    follow(challenge->story, challenge->chapter);
  }
  for (StorySpec* story : spec.stories()) {
    story->opened = newer.contains(story->opened) ? newer.at(story->opened) : story->opened;
  }
  return isWhole ? std::optional(spec) : std::nullopt;
}

} // namespace

StoryCopies::StoryCopies(TalkDocument& talk, StoryController& stories)
    : talk_(talk), stories_(stories) {
  const StoryDocument* open = &stories.document();
  const auto checkSoon = [this] { soon_.start(); };
  soon_.setSingleShot(true);
  soon_.setInterval(std::chrono::milliseconds(100));
  connect(&soon_, &QTimer::timeout, this, &StoryCopies::check);
  connect(&talk.model(), &TalkModel::changed, this, checkSoon);
  connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
  connect(open, &StoryDocument::edited, this, checkSoon);
  connect(open, &StoryDocument::opened, this, [this] {
    ofOpenStory_.clear();
    soon_.start();
  });
  connect(open, &StoryDocument::saved, this, [this, open] {
    for (const QString& digest : ofOpenStory_) {
      QSettings().setValue(originKeyOf(digest), open->origin());
    }
  });
  connect(&stories, &StoryController::talkStoryTaken, this,
          [this](const SharedStory& copy) { ofOpenStory_.insert(digestOf(copy)); });
}

void StoryCopies::noteOrigin(const SharedStory& copy, const QString& path) {
  if (QFileInfo(path).isAbsolute() && isStoryFile(path)) {
    QSettings().setValue(originKeyOf(digestOf(copy)), path);
  }
}

void StoryCopies::noteTaken(const SlideSpec& staged, const SlideSpec& slide) {
  const std::vector<const StorySpec*> copies = slide.stories();
  std::size_t index = 0;
  for (const StorySpec* source : staged.stories()) {
    const SharedStory& copy = copies.at(index++)->opened;
    const bool isOpen = copy && source->opened == stories_.document().story();
    if (isOpen) {
      ofOpenStory_.insert(digestOf(copy));
    }
    if (copy) {
      noteOrigin(copy, isOpen ? stories_.document().origin() : source->story);
    }
  }
}

void StoryCopies::check() {
  const TalkStories held = storiesIn({.slides = talk_.talk().slides});
  std::set<SharedStory> copies;
  std::ranges::transform(held, std::inserter(copies, copies.end()), &StorySpec::opened);
  if (copies.empty() && findings_.newer.empty()) {
    return;
  }
  const StoryDocument& open = stories_.document();
  checking_.start(
      [copies, ofOpenStory = ofOpenStory_, known = findings_.originals, story = open.story(),
       path = open.hasChanges() ? open.origin() : QString()](Job& job) mutable -> Result<Findings> {
        Findings found;
        for (const SharedStory& copy : copies) {
          const QString digest = digestOf(copy);
          const QString origin = QSettings().value(originKeyOf(digest)).toString();
          SharedStory original = story;
          if (!ofOpenStory.contains(digest) && (origin.isEmpty() || origin != path)) {
            Original& file = known[origin];
            const auto status = statusOf(QFileInfo(linkTargetOf(origin)).filesystemFilePath());
            if (std::exchange(file.status, status) != status) {
              file.story = openStory(origin, Colouring::Plain, job.cancellation())
                               .value_or(OpenedStory())
                               .spec.opened;
            }
            original = (found.originals[origin] = file).story;
          }
          if (const SharedStory fresh = original ? copyLike(copy, original) : copy;
              fresh != copy && digestOf(fresh) != digest) {
            story::Story coloured = *fresh;
            colourStory(coloured, job.cancellation());
            found.newer[copy] = std::make_shared<const story::Story>(std::move(coloured));
          }
        }
        return found;
      },
      [this](const Result<Findings>& found) {
        findings_ = found.value_or(Findings());
        if (std::exchange(updatesWhenChecked_, false)) {
          takeNewer();
        }
        emit changed();
      });
}

QStringList StoryCopies::staleTitles() const {
  QStringList titles;
  for (const auto& [copy, fresh] : findings_.newer) {
    titles << QString::fromStdString(copy->who.empty() ? copy->title : copy->who).left(40);
  }
  titles.sort();
  titles.removeDuplicates();
  return titles;
}

void StoryCopies::update() {
  // What was typed a moment ago counts too.
  updatesWhenChecked_ = true;
  check();
}

void StoryCopies::takeNewer() {
  const std::map<SharedStory, SharedStory> newer = std::exchange(findings_.newer, {});
  for (const auto& [copy, fresh] : newer) {
    noteOrigin(fresh, QSettings().value(originKeyOf(digestOf(copy))).toString());
    if (ofOpenStory_.contains(digestOf(copy))) {
      ofOpenStory_.insert(digestOf(fresh));
    }
  }
  std::vector<TalkSlide> slides = talk_.talk().slides;
  QStringList left;
  for (TalkSlide& slide : slides) {
    const std::optional<SlideSpec> spec = withNewer(slide.spec, newer);
    if (Job job; !spec || (*spec != slide.spec && !buildOwnSteps(*spec, job))) {
      left << QString::number(&slide - slides.data() + 1);
    } else {
      slide.spec = *spec;
    }
  }
  talk_.replaceAll(slides, tr("Update Story"));
  if (!left.isEmpty()) {
    emit talk_.refused(
        tr("The newer story lacks what these slides show, so they keep the older copy: %1.")
            .arg(left.join(u", ")));
  }
}

} // namespace katascope
