#pragma once

#include "core/story/Aside.h"
#include "widgets/story/MessagePicture.h"
#include "widgets/story/OutcomePicture.h"

namespace katascope::story {

/// What a chapter's picture shows: a test, a trial, a figure or the smallest counterexample. A
/// failure that has only words stands over the counterexample, if both have room.
class ChapterPicture {
public:
  ChapterPicture(const Story& story, Step step, const Aside::Picture& picture,
                 const ComparisonScenes& scenes);

  /// The test that the picture shows, if it shows one.
  std::optional<int> focus() const { return focus_; }
  /// Null unless the picture is the score's table.
  const AnswerTable* table() const;

  void paint(Canvas& canvas, const Panel& panel) const;

private:
  /// A scene under its title and verdict.
  struct Part {
    QString title;
    bool passed = false;
    std::shared_ptr<const Scene> scene{};

    void paint(Canvas& canvas, const Panel& panel) const;
  };

  static Part partOf(const TestResult& test, const ComparisonScenes& scenes);
  static Part partOf(const Counterexample& wrong, const ComparisonScenes& scenes);
  void chooseOwn(const Story& story, Step step, const ComparisonScenes& scenes);
  void paintParts(Canvas& canvas, const Panel& panel) const;

  const Chapter& chapter_;
  std::optional<int> focus_;
  /// The picture is either a figure, or one part, or two.
  std::optional<Figure> figure_;
  std::vector<Part> parts_;
};

} // namespace katascope::story
