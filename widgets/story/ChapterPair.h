#pragma once

#include "widgets/story/ChapterCode.h"

namespace katascope::story {

/// Two chapters side by side. Those of one story are lined up, with what differs marked. Those of
/// two stories each show their own change.
class ChapterPair {
public:
  struct Side {
    const Story* story = nullptr;
    Step step;
  };

  /// `body` is their place on a full slide.
  ChapterPair(Side one, Side other, const QRectF& body);

  int pageCount() const { return std::max(codes_[0].pageCount(), codes_[1].pageCount()); }
  double heightIn(double width, const Scale& scale, int page) const;
  int scrolledBy(int lines, std::optional<int> scroll, const QRectF& body,
                 const Scale& scale) const;
  void paint(Canvas& canvas, const QRectF& body, ChapterCode::View view) const;
  QString describe(int page) const;

private:
  bool isOfOneStory() const { return sides_[0].story == sides_[1].story; }
  QString headingAt(int side) const;

  std::array<Side, 2> sides_;
  std::vector<ChapterCode> codes_;
};

} // namespace katascope::story
