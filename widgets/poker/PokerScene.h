#pragma once

#include "widgets/poker/Ladder.h"
#include "widgets/poker/TableScene.h"

namespace katascope {

/// The ladder stands to the right of the table, or lies under it where that gives larger cards.
struct PokerLayout {
  QRectF table;
  LadderLayout ladder;

  static PokerLayout of(const poker::Deal& deal, const QRectF& area, const Scale& scale);
};

class PokerScene final : public Scene {
public:
  /// The census may be missing while it is being taken.
  PokerScene(poker::Trace trace, Deck deck, std::optional<poker::Census> census)
      : table_(std::move(trace), deck), census_(census) {}

  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  TableScene table_;
  std::optional<poker::Census> census_;
};

} // namespace katascope
