#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// Where the parts of a story's slide go. It is the same in every chapter, but that the last
/// makes room for the credit.
struct StoryLayout {
  QRectF heading;
  QRectF timeline;
  /// The four panels together.
  QRectF body;
  QRectF code;
  /// These three are empty in a story that has nothing to put in them.
  QRectF tests;
  QRectF picture;
  QRectF score;
  QRectF credit;

  /// `columns` is columnsOf() the story.
  StoryLayout(const Story& story, int columns, const QRectF& area, const Scale& scale,
              Moment moment);

  /// Where no test is named, the picture takes the list's place too.
  QRectF pictureOf(const Chapter& chapter) const {
    return chapter.tests.empty() ? tests | picture : picture;
  }
};

} // namespace katascope::story
