#include "app/slides/SlideWords.h"

#include "app/katas/Kata.h"
#include "app/slides/Boards.h"
#include "app/slides/Stories.h"
#include "core/kata/Text.h"
#include "core/trace/Trace.h"
#include "widgets/stage/Words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace katascope {
namespace {

struct SlideWords {
  Q_DECLARE_TR_FUNCTIONS(SlideWords)
};

constexpr int longestListed = 80;

QString kataTitle(const QString& id) {
  return findKata(id).map([](const Kata* kata) { return kata->info.title; }).value_or(id);
}

QString defaultTitle(const TextSpec& spec) {
  static const QRegularExpression link(QStringLiteral(R"(!?\[([^\]]*)\]\([^)]*\))"));
  const QString words = spec.title.isEmpty()
                            ? spec.text.left(8 * longestListed).replace(link, QStringLiteral("\\1"))
                            : spec.title;
  return words.isEmpty() ? SlideWords::tr("Empty slide") : words;
}

QString defaultTitle(const StorySpec& spec) {
  return (!spec.opened && findKata(spec.story)) || !storyOf(spec)
             ? SlideWords::tr("%1 story").arg(kataTitle(spec.story))
             : QString::fromStdString((*storyOf(spec))->title);
}

QString defaultTitle(const KataSpec& spec) {
  const std::string start = spec.input.text->substr(0, 8 * longestListed);
  return kataTitle(spec.kata) + QStringLiteral(": ") + QString::fromStdString(start);
}

QString defaultTitle(const TraceSpec& spec) {
  return SlideWords::tr("%1 trace: %2")
      .arg(kataTitle(QString::fromStdString(spec.trace->kata)),
           QString::fromStdString(spec.trace->answer.input.substr(0, 8 * longestListed)));
}

QString defaultTitle(const ChallengeSpec& spec) {
  return SlideWords::tr("Challenge: %1").arg(defaultTitle(spec.story));
}

QString defaultTitle(const DojoSpec& spec) {
  return boardTitleOf(spec);
}

QString numberOf(const SlideSpec& spec, Step step) {
  return numberText(step.index + firstNumberOf(spec));
}

bool isStory(const SlideSpec& spec) {
  return std::holds_alternative<StorySpec>(spec.content);
}

} // namespace

QString titleOf(const TalkSlide& slide) {
  const QString whole = slide.name.isEmpty()
                            ? std::visit([](const auto& content) { return defaultTitle(content); },
                                         slide.spec.content)
                            : slide.name;
  return shortened(whole.left(8 * longestListed).simplified(), longestListed);
}

QString extentOf(const SlideSpec& spec) {
  if (spec.isText()) {
    return spec.timer ? SlideWords::tr("Text, with a timer") : SlideWords::tr("Text");
  }
  if (const auto* board = std::get_if<DojoSpec>(&spec.content)) {
    return board->showsScores ? SlideWords::tr("Scores") : SlideWords::tr("Lights");
  }
  if (spec.view.picture == StoryView::Picture::Rhythm) {
    return SlideWords::tr("The rhythm");
  }
  if (spec.view.compared) {
    return SlideWords::tr("%1, beside %2")
        .arg(extentOf({spec.content, spec.range}), numberOf(spec, *spec.view.compared));
  }
  if (!spec.range) {
    return isStory(spec) ? SlideWords::tr("Every chapter") : SlideWords::tr("Every step");
  }
  if (spec.range->count() == 1) {
    return (isStory(spec) ? SlideWords::tr("Chapter %1") : SlideWords::tr("Step %1"))
        .arg(numberOf(spec, spec.range->first));
  }
  return (isStory(spec) ? SlideWords::tr("Chapters %1–%2") : SlideWords::tr("Steps %1–%2"))
      .arg(numberOf(spec, spec.range->first), numberOf(spec, spec.range->last));
}

QString positionIn(const SlideSpec& spec, const BuiltSlide& built, Step step) {
  const Step own = built.slide->ownStep(step);
  Step last = built.slide->ownStep(built.range.last);
  if (const auto* told = std::get_if<StorySpec>(&spec.content); told != nullptr && storyOf(*told)) {
    const SharedStory story = *storyOf(*told);
    if (story->isClosing(own)) {
      return SlideWords::tr("The rhythm");
    }
    last = story->chapterOf(last);
  }
  return (isStory(spec) ? SlideWords::tr("Chapter %1 of %2") : SlideWords::tr("Step %1 of %2"))
      .arg(numberOf(spec, own), numberOf(spec, last));
}

QString nameOfStep(const SlideSpec& spec, Step step) {
  return (isStory(spec) ? SlideWords::tr("chapter %1") : SlideWords::tr("step %1"))
      .arg(numberOf(spec, step));
}

} // namespace katascope
