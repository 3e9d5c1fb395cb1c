#pragma once

#include "core/kata/story/Aside.h"
#include "widgets/story/OutcomePicture.h"

namespace katascope::story {

/// A chapter's tests, run as it comes on stage, and the one thing that its picture shows.
class ChapterRun {
public:
  ChapterRun(const Chapter& chapter, ComparisonScenes scenes);

  void show(const Aside::Picture& picture);

  const std::vector<TestResult>& results() const { return results_; }
  /// The test that the picture shows, if it shows one.
  std::optional<int> focus() const { return focus_; }
  /// Null unless the picture is the score's table, and that has been counted.
  const AnswerTable* table() const;

  void paintPicture(Canvas& canvas, const Panel& panel) const;

private:
  void showOutcome(const QString& title, const Outcome& outcome);

  const Chapter& chapter_;
  ComparisonScenes scenes_;
  std::vector<TestResult> results_;
  std::optional<int> focus_;
  QString title_;
  /// The picture is either a figure, or the scene of an outcome with its verdict.
  std::optional<Figure> figure_;
  std::shared_ptr<const Scene> scene_;
  bool passed_ = false;
};

} // namespace katascope::story
