#pragma once

#include "core/story/ChapterView.h"
#include "widgets/stage/Panel.h"
#include "widgets/story/pictures/OutcomePicture.h"

#include <QCoreApplication>

namespace katascope::story {

/// The one thing that a chapter's picture shows: a test, a trial, a checked case or a figure.
class ChapterPicture {
  Q_DECLARE_TR_FUNCTIONS(ChapterPicture)

public:
  ChapterPicture(const Story& story, Step step, const ChapterView::Picture& picture,
                 const ComparisonScenes& scenes);

  /// The test that the picture shows, if it shows one.
  std::optional<int> focus() const { return focus_; }
  /// Null unless the picture is the score's table.
  const AnswerTable* table() const;

  /// Whether it would be no more than a tick or a cross.
  bool isEmpty() const;
  /// That of its content, if it is text. A drawing takes what it is given.
  std::optional<double> heightIn(double width, const Scale& scale) const;
  /// A test's own message needs no heading under a line that names the test.
  bool needsHeading() const { return !focus_; }
  void paint(Canvas& canvas, const Panel& panel) const;
  QString describe() const;

private:
  void showTest(int index, const ComparisonScenes& scenes);
  void showCase(const CheckedCase& checked, bool passed, const ComparisonScenes& scenes);
  void showOwn(std::optional<int> focus, const ComparisonScenes& scenes);

  const Chapter& chapter_;
  std::optional<int> focus_;
  QString title_;
  /// The picture is either a figure, or a scene with its verdict.
  std::optional<Figure> figure_;
  std::shared_ptr<const Scene> scene_;
  bool passed_ = false;
};

} // namespace katascope::story
