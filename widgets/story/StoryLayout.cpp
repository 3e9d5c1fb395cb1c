#include "widgets/story/StoryLayout.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/Slide.h"
#include "widgets/story/CodePanels.h"
#include "widgets/story/TestList.h"
#include "widgets/story/pictures/ChapterPicture.h"

namespace katascope::story {

StoryLayout::StoryLayout(const Content& content, const QRectF& area, const Scale& scale) {
  const Story& story = content.story;
  const SlideBands bands(area, scale);
  body = bands.body;
  if (!content.hasCaption) {
    scale.isUpright() ? body.setTop(bands.caption.top() + scale.px(8))
                      : body.setBottom(bands.caption.bottom() - scale.px(14));
  }
  heading = bands.heading;
  const double forMarks = std::max(scale.px(160), story.chapterCount() * scale.px(46));
  const double width = std::min(forMarks, body.width() * (scale.isUpright() ? 0.68 : 0.34));
  timeline = heading.adjusted(heading.width() - width, 0, 0, 0);
  scale.isUpright() ? timeline.setHeight(heading.height() / 2)
                    : heading.setRight(timeline.left() - scale.px(16));

  if (content.step == story.lastChapter() && !story.credit.empty()) {
    const double length = static_cast<double>(story.credit.size()) * scale.smallestFont() * 0.54;
    const double lines = std::min(scale.isUpright() ? 12.0 : 3.0, std::ceil(length / body.width()));
    credit = takeBottom(body, lines * scale.smallestFont() * 1.25, scale.px(6));
  }
  code = body;
  if (content.place == ResultsPlace::Beside && !scale.isUpright()) {
    putResultsBeside(content, scale);
  } else if (content.place != ResultsPlace::Nowhere && content.picture != nullptr) {
    putResultsUnder(content, scale);
  }
}

void StoryLayout::putResultsBeside(const Content& content, const Scale& scale) {
  const Story& story = content.story;
  const double gap = scale.px(16);
  code.setWidth(std::clamp(CodePanels::widthFor(content.columns, scale), body.width() * 0.5,
                           body.width() * 0.66));
  picture = body.adjusted(code.width() + gap, 0, 0, 0);
  if (content.picture == nullptr) {
    return;
  }
  const Panel empty(picture, scale);
  const bool lists = !story.at(content.step).tests.empty();
  const auto text = content.picture->heightIn(empty.content.width(), scale);
  score = story.hasScores() ? takeBottom(picture, scale.px(104), gap) : QRectF();
  if (!text && !content.picture->isEmpty()) {
    // A drawing stays in one place from chapter to chapter.
    tests = lists ? takeTop(picture, TestList::heightFor(story, picture.width(), scale), gap)
                  : QRectF();
    return;
  }
  const double wanted =
      content.picture->isEmpty() ? 0 : text.value_or(0) * 1.6 + empty.trim() + scale.px(30);
  const double forList =
      std::max(picture.height() - wanted - gap, empty.trim() + scale.font(28) * 4);
  tests = lists ? takeTop(picture,
                          std::min(forList, TestList::wholeHeightFor(story, content.step,
                                                                     picture.width(), scale)),
                          gap)
                : QRectF();
  picture.setHeight(std::min(picture.height(), wanted));
}

void StoryLayout::putResultsUnder(const Content& content, const Scale& scale) {
  const Chapter& chapter = content.story.at(content.step);
  const Panel empty(body, scale);
  if (!content.picture->isEmpty()) {
    const double trim = (content.picture->needsHeading() ? empty : empty.withoutHeading()).trim();
    const double wanted =
        content.picture->heightIn(empty.content.width(), scale).value_or(scale.px(680)) + trim + 1;
    picture =
        takeBottom(code, std::min({wanted, scale.px(760), body.height() * 0.55}), scale.px(6));
  }
  if (!chapter.tests.empty() || scoreShownOf(chapter)) {
    testLine = takeBottom(code, scale.font(28) * (scale.isUpright() ? 3.4 : 1.9), scale.px(6));
  }
  code.setBottom(code.bottom() - scale.px(8));
}

} // namespace katascope::story
