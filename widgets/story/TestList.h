#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Panel.h"

namespace katascope::story {

/// A chapter's tests and their results, in columns. If there are too many, it shows the latest
/// or those near the focus, and counts the others.
class TestList {
public:
  /// The height of a panel that suits every chapter of the story.
  static double heightFor(const Story& story, double width, const Scale& scale);

  /// That of one that lists all of a chapter's tests.
  static double wholeHeightFor(const Story& story, Step step, double width, const Scale& scale);

  /// `focus` is the test whose outcome is drawn elsewhere, if one is.
  TestList(const Panel& panel, const Scale& scale, const Story& story, Step step,
           std::optional<int> focus);

  std::optional<int> testAt(QPointF point) const;
  void paint(Canvas& canvas) const;

private:
  QRectF slotOf(int index) const;
  void paintTest(Canvas& canvas, int test) const;

  Panel panel_;
  const Chapter& chapter_;
  const std::vector<TestResult>& results_;
  std::vector<bool> isNew_;
  std::optional<int> focus_;
  int rows_;
  int columns_;
  /// The tests that are listed, and the slot of the first.
  int first_ = 0;
  int end_;
  int firstSlot_ = 0;
};

/// In place of the list: the test that the chapter is about, how many pass, and the score.
void paintTestLine(Canvas& canvas, QRectF line, const Story& story, Step step,
                   std::optional<int> focus);

} // namespace katascope::story
