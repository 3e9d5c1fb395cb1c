#pragma once

#include "core/story/diff/CodeChange.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// A chapter's files, with what it has changed in them. They are folded to fit, until a reader
/// scrolls. `scroll` is then the first row in view.
class ChapterCode {
public:
  /// Since the chapter before, or compared with another.
  ChapterCode(const Story& story, Step step, std::optional<Step> comparedWith);

  int scrolledBy(int lines, std::optional<int> scroll, const QRectF& area,
                 const Scale& scale) const;
  void paint(Canvas& canvas, const QRectF& area, double fraction, std::optional<int> scroll) const;

private:
  /// The rows as an area has them: all, and folded.
  struct Fitted {
    QSize room{};
    CodeRows all{};
    CodeRows folded{};
  };

  /// Whether two columns can be read in this area.
  bool fitsSideBySide(const QRectF& area, const Scale& scale) const;
  const Fitted& fittedTo(const QRectF& area, const Scale& scale) const;
  void paintScrollBar(Canvas& canvas, const QRectF& area, int top, int room, int height) const;

  CodeRows rows_;
  std::string_view test_;
  bool compares_;
  mutable Fitted fitted_;
};

} // namespace katascope::story
