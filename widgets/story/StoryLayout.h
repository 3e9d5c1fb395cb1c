#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Scale.h"

#include <QRectF>

namespace katascope::story {

class ChapterPicture;

/// Where a chapter's results stand.
enum class ResultsPlace {
  Nowhere,
  /// The list of tests, the picture and the score, in a column.
  Beside,
  /// A line for the tests and the score, and under it any picture.
  Under,
};

/// Where the parts of a chapter's slide go.
struct StoryLayout {
  QRectF heading;
  QRectF timeline;
  /// The code and the results together.
  QRectF body;
  QRectF code;
  /// Each of these is empty where there is nothing to put in it.
  QRectF tests;
  QRectF testLine;
  QRectF picture;
  QRectF score;
  QRectF credit;

  struct Content {
    const Story& story;
    Step step;
    /// columnsOf() the story.
    int columns = 0;
    ResultsPlace place = ResultsPlace::Nowhere;
    /// Null while the results are awaited, which leaves them a column that gives nothing away.
    const ChapterPicture* picture = nullptr;
    /// Else the body takes the caption's band too.
    bool hasCaption = true;
  };

  StoryLayout(const Content& content, const QRectF& area, const Scale& scale);

private:
  void putResultsBeside(const Content& content, const Scale& scale);
  void putResultsUnder(const Content& content, const Scale& scale);
};

} // namespace katascope::story
