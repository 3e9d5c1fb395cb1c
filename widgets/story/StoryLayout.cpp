#include "widgets/story/StoryLayout.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/Slide.h"
#include "widgets/story/Arrival.h"
#include "widgets/story/CodePanels.h"
#include "widgets/story/TestList.h"

namespace katascope::story {
StoryLayout::StoryLayout(const Story& story, int columns, const QRectF& area, const Scale& scale,
                         Moment moment) {
  const SlideBands bands(area, scale);
  const double gap = scale.px(16);
  body = bands.body;
  const double codeWidth =
      std::clamp(CodePanels::widthFor(columns, scale), body.width() * 0.5, body.width() * 0.66);
  heading = bands.heading.adjusted(0, 0, codeWidth - body.width(), 0);
  timeline = bands.heading.adjusted(codeWidth + gap, 0, 0, 0);
  if (moment.step.index + 1 == story.chapterCount() && !story.credit.empty()) {
    const double length = static_cast<double>(story.credit.size()) * scale.smallestFont() * 0.52;
    const double height =
        std::min(3.0, std::ceil(length / body.width())) * scale.smallestFont() * 1.25;
    credit = takeBottom(body, height * shownFrom(0, moment), scale.px(6) * shownFrom(0, moment));
  }

  const bool tested = story.hasTests();
  const bool scored = story.hasScores();
  code = body;
  if (!tested && !scored && std::ranges::none_of(story.chapters, [](const Chapter& chapter) {
        return chapter.figure || needsOutput(chapter);
      })) {
    return;
  }
  code.setWidth(codeWidth);
  picture = body.adjusted(codeWidth + gap, 0, 0, 0);
  tests =
      tested ? takeTop(picture, TestList::heightFor(story, picture.width(), scale), gap) : QRectF();
  score = scored ? takeBottom(picture, scale.px(104), gap) : QRectF();
}

} // namespace katascope::story
