#pragma once

#include "core/story/review/Dojo.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// The rows of a board that are in view, and the lights that are singled out.
struct BoardView {
  /// So many can be read on a projector.
  static constexpr int mostRows = 12;

  int top = 0;
  std::optional<DojoPlace> selected{};
  /// The light that the selected one is to be compared with.
  std::optional<DojoPlace> pinned{};

  int countIn(const Dojo& dojo) const { return std::clamp(dojo.rowCount() - top, 0, mostRows); }
};

/// Minutes or chapters along the band, with a break at each pause.
void paintAxis(Canvas& canvas, const QRectF& band, const Dojo& dojo);

/// A row of lights for each pair, with its moments under them and its score at the end.
struct BoardRows {
  const Dojo& dojo;
  BoardView view;
  QRectF area;

  /// The light that is nearest to a point in a row.
  std::optional<DojoPlace> placeAt(QPointF point, const Scale& scale) const;
  QPointF pointOf(DojoPlace place, const Scale& scale) const;
  void paint(Canvas& canvas) const;
};

} // namespace katascope::story
