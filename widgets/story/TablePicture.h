#pragma once

#include "widgets/story/Drawing.h"

namespace katascope::story {

/// A row for each right answer and a column for each given one. Mistakes lie off the diagonal.
class TablePicture {
public:
  using Index = AnswerTable::Index;

  TablePicture(const AnswerTable& table, const QRectF& area);

  QRectF rectOf(Index place) const;
  /// Only cells that count something can be hit.
  std::optional<Index> placeAt(QPointF point) const;
  void paint(Canvas& canvas) const;

private:
  void paintHeadings(Canvas& canvas) const;

  const AnswerTable& table_;
  int size_;
  QRectF area_;
  QRectF cells_;
};

/// "straight taken for high card: 1,020".
QString describe(const AnswerTable& table, TablePicture::Index place);

} // namespace katascope::story
