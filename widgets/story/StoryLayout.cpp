#include "widgets/story/StoryLayout.h"

#include "widgets/code/CodePage.h"
#include "widgets/story/TestList.h"

namespace katascope::story {
namespace {

QRectF takeTop(QRectF& rest, double height, double gap) {
  const QRectF taken(rest.topLeft(), QSizeF(rest.width(), height));
  rest.setTop(taken.bottom() + gap);
  return taken;
}

QRectF takeBottom(QRectF& rest, double height, double gap) {
  const QRectF taken(rest.left(), rest.bottom() - height, rest.width(), height);
  rest.setBottom(taken.top() - gap);
  return taken;
}

} // namespace

StoryLayout::StoryLayout(const Story& story, int columns, const QRectF& area, const Scale& scale)
    : body(area.adjusted(scale.px(32), scale.px(18), -scale.px(32), -scale.px(10))) {
  const double gap = scale.px(14);
  const double codeWidth =
      std::clamp(CodePage::widthFor(columns, scale), body.width() * 0.44, body.width() * 0.56);
  const QRectF header = takeTop(body, scale.px(60), gap);
  heading = header.adjusted(0, 0, codeWidth - header.width(), 0);
  timeline = header.adjusted(codeWidth + gap, 0, 0, 0);
  footer = takeBottom(body, scale.font(20) * 1.4, 0);
  // A slide that is narrow for its height has room for a third line, and needs it.
  const bool narrow = area.width() < scale.px(1800);
  caption = takeBottom(body, scale.px(narrow ? 126 : 100), scale.px(8));

  const auto anyHas = [&](auto has) { return std::ranges::any_of(story.chapters, has); };
  const bool tested = anyHas([](const Chapter& chapter) { return !chapter.tests.empty(); });
  const bool scored = anyHas([](const Chapter& chapter) { return chapter.score.has_value(); });
  code = body;
  if (!tested && !scored &&
      !anyHas([](const Chapter& chapter) { return chapter.figure.has_value(); })) {
    return;
  }
  code.setWidth(codeWidth);
  picture = body.adjusted(codeWidth + gap, 0, 0, 0);
  tests =
      tested ? takeTop(picture, TestList::heightFor(story, picture.width(), scale), gap) : QRectF();
  score = scored ? takeBottom(picture, scale.px(96), gap) : QRectF();
}

} // namespace katascope::story
