#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// A chapter's light and title, on their way from those of the chapter before.
struct ChapterHeading {
  const Story& story;
  QRectF band;
  Moment moment{};
  /// The title would answer a question, so it waits for the tests.
  bool isVeiled = false;
  /// Such as "2 of 3". Empty for a chapter with one page.
  QString page{};

  /// Where that stands.
  QRectF pageLabel(const Scale& scale) const;
  void paint(Canvas& canvas) const;
};

} // namespace katascope::story
