#pragma once

#include "widgets/story/ChapterCode.h"
#include "widgets/story/StoryLayout.h"
#include "widgets/story/pictures/ChapterPicture.h"

namespace katascope::story {

/// What one chapter's slide shows, and how it shares its room between code and results. That is
/// decided on a full slide, so that a chapter has the same pages everywhere.
class ChapterPlan {
public:
  /// `columns` is columnsOf() the story. One that is asked about keeps room for a verdict.
  static ChapterPlan of(const Story& story, Step step, int columns,
                        const ChapterView::Picture& picture, const ComparisonScenes& scenes,
                        bool isAsked);
  /// The code that a question on it depends on. Its results have no say in this.
  static ChapterPlan beforeQuestion(const Story& story, Step step, int columns);

  StoryLayout layoutIn(const QRectF& area, const Scale& scale) const {
    return {{*story_, step_, columns_, place_, picture_.get(), hasCaption_}, area, scale};
  }
  const ChapterCode& code() const { return *code_; }
  /// Null before a question.
  const ChapterPicture* picture() const { return picture_.get(); }
  int uprightHeight(int page) const;

  void paintGrounds(Canvas& canvas, const StoryLayout& layout) const;
  void paintTests(Canvas& canvas, const StoryLayout& layout) const;
  void paintPicture(Canvas& canvas, const StoryLayout& layout) const;

private:
  ChapterPlan(const Story& story, Step step, int columns)
      : story_(&story), step_(step), columns_(columns) {}

  /// Takes the first of these places that leaves the code whole, or else the one that costs it
  /// least.
  void choose(const std::vector<ResultsPlace>& places, const CodeRows& rows,
              const std::string& test, bool keepsChanges);

  const Story* story_;
  Step step_;
  int columns_;
  bool hasCaption_ = true;
  ResultsPlace place_ = ResultsPlace::Nowhere;
  std::shared_ptr<const ChapterPicture> picture_;
  std::shared_ptr<const ChapterCode> code_;
};

} // namespace katascope::story
