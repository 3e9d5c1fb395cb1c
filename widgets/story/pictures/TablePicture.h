#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

#include <set>

namespace katascope::story {

/// A row for each right answer that was mistaken, and a column for each that was given instead.
class TablePicture {
public:
  using Index = AnswerTable::Index;

  TablePicture(const AnswerTable& table, const QRectF& area);

  /// Only cells that count something can be hit.
  std::optional<Index> placeAt(QPointF point) const;
  void paint(Canvas& canvas) const;

private:
  QRectF rectOf(Index place) const;
  void paintHeadings(Canvas& canvas) const;

  const AnswerTable& table_;
  std::set<int> rights_;
  std::set<int> givens_;
  QRectF area_;
  QRectF cells_;
};

/// "straight taken for high card: 1,020".
QString describe(const AnswerTable& table, TablePicture::Index place);

} // namespace katascope::story
