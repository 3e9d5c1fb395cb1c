#include "widgets/story/ChapterPlan.h"

#include "core/story/diff/Emphasis.h"
#include "core/story/review/Prediction.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/TestList.h"

namespace katascope::story {

ChapterPlan ChapterPlan::of(const Story& story, Step step, int columns,
                            const ChapterView::Picture& picture, const ComparisonScenes& scenes,
                            bool isAsked) {
  constexpr double tallestUnder = 230;
  constexpr std::size_t fewestListed = 4;
  const Chapter& chapter = story.at(step);
  ChapterPlan plan(story, step, columns);
  plan.picture_ = std::make_shared<ChapterPicture>(story, step, picture, scenes);
  const bool isAskedFor = !std::holds_alternative<std::monostate>(picture);
  plan.hasCaption_ = isAsked || isAskedFor || !captionsOf(chapter).front().isEmpty();
  const bool hasResults = !chapter.tests.empty() || chapter.score || !plan.picture_->isEmpty();
  std::vector places{ResultsPlace::Beside};
  if (!isAskedFor && (!chapter.show.results || !hasResults)) {
    places = {ResultsPlace::Nowhere};
  } else if (plan.picture_->isEmpty() && !isAskedFor && chapter.tests.size() < fewestListed) {
    places = {ResultsPlace::Under};
  } else if (plan.picture_->isEmpty() ||
             plan.picture_->heightIn(fullSlide.width() * 0.9, Scale(fullSlide))
                     .value_or(fullSlide.height()) < tallestUnder) {
    places.push_back(ResultsPlace::Under);
  }
  const auto focus = focusAt(story, step);
  plan.choose(places,
              directedRows(story, step, chapter.phase == Phase::Red ? Lead::Tests : Lead::Solution),
              focus ? chapter.tests[*focus].name : "",
              chapter.phase != Phase::Red && chapter.phase != Phase::Green);
  return plan;
}

ChapterPlan ChapterPlan::beforeQuestion(const Story& story, Step step, int columns) {
  const std::string test = predictionAt(story, step).value_or(Prediction()).test;
  CodeRows rows = directedRows(story, step, Lead::Tests);
  keepWhatDecides(rows, test);
  ChapterPlan plan(story, step, columns);
  plan.choose({ResultsPlace::Beside, ResultsPlace::Nowhere}, rows, test, false);
  return plan;
}

void ChapterPlan::choose(const std::vector<ResultsPlace>& places, const CodeRows& rows,
                         const std::string& test, bool keepsChanges) {
  ResultsPlace best = places.front();
  for (const ResultsPlace place : places) {
    if (code_ && code_->isWhole()) {
      break;
    }
    place_ = place;
    const auto code = std::make_shared<const ChapterCode>(
        rows, test, keepsChanges, layoutIn({{}, fullSlide}, Scale(fullSlide)).code);
    if (!code_ || code->cost() < code_->cost()) {
      code_ = code;
      best = place;
    }
  }
  place_ = best;
}

int ChapterPlan::uprightHeight(int page) const {
  const QSizeF ample(uprightSlide.width(), 4000);
  const StoryLayout layout = layoutIn({{}, ample}, Scale(ample));
  const double forCode = std::max(code_->heightIn(layout.code.width(), Scale(ample), page),
                                  layout.picture.height() * 0.7);
  return std::max(uprightSlide.height(), qCeil(ample.height() - layout.code.height() + forCode));
}

void ChapterPlan::paintGrounds(Canvas& canvas, const StoryLayout& layout) const {
  for (const QRectF& frame : {layout.tests, layout.testLine, layout.picture}) {
    Panel(frame, canvas.scale()).paintGround(canvas);
  }
}

void ChapterPlan::paintTests(Canvas& canvas, const StoryLayout& layout) const {
  if (!layout.tests.isEmpty()) {
    TestList(Panel(layout.tests, canvas.scale()), canvas.scale(), *story_, step_, picture_->focus())
        .paint(canvas);
  } else if (!layout.testLine.isEmpty()) {
    paintTestLine(
        canvas,
        layout.testLine.adjusted(canvas.px(20), canvas.px(4), -canvas.px(20), -canvas.px(4)),
        *story_, step_, picture_->focus());
  }
}

void ChapterPlan::paintPicture(Canvas& canvas, const StoryLayout& layout) const {
  if (!layout.picture.isEmpty()) {
    const Panel panel(layout.picture, canvas.scale());
    picture_->paint(canvas, layout.testLine.isEmpty() || picture_->needsHeading()
                                ? panel
                                : panel.withoutHeading());
  }
}

} // namespace katascope::story
