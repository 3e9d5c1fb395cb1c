#pragma once

#include "core/poker/Trace.h"
#include "widgets/kata/KataScene.h"

namespace katascope {

/// Something on the table that a guess stands for: a rung, a hand or a card.
struct GuessPlace {
  int guess = 0;
  QRectF rect;
};

std::vector<GuessPlace> guessPlacesOf(const poker::Trace& trace, const Question& question,
                                      const PictureArea& area, const Scale& scale);

/// Marks the hand that is asked about, and then the truth and the mistake.
void paintPokerAsking(Canvas& canvas, const PictureArea& area, const poker::Trace& trace,
                      const Asking& asking);

} // namespace katascope
