#pragma once

#include "core/poker/Census.h"
#include "core/poker/Trace.h"
#include "widgets/kata/KataScene.h"
#include "widgets/poker/table/CardArt.h"

namespace katascope {

/// The table, above the ladder.
class PokerScene final : public KataScene {
public:
  PokerScene(poker::Trace trace, Deck deck)
      : trace_(std::move(trace)), deck_(deck), census_(censusFor(trace_)) {}

  const poker::Census& census() const { return census_; }

  Needs needs(const Scale& scale, QSizeF body) const override;
  void paint(Canvas& canvas, const PictureArea& area, Moment moment) const override;
  void paintAsking(Canvas& canvas, const PictureArea& area, const Asking& asking) const override;
  std::optional<Guess> guessAt(QPointF point, const PictureArea& area, const Scale& scale,
                               const Question& question) const override;

private:
  poker::Trace trace_;
  Deck deck_;
  poker::Census census_;
};

} // namespace katascope
