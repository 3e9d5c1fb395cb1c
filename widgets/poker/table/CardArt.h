#pragma once

#include "core/kata/Options.h"
#include "core/poker/Card.h"
#include "widgets/stage/Canvas.h"

#include <optional>

namespace katascope {

enum class Deck { Classic, FourColour, Projector };

/// From the option `deck`.
Deck deckOf(const Options& options);

/// A card's height, in widths.
constexpr double cardAspect = 1.5;
/// The radius of a card's corners, in widths.
constexpr double cardCorner = 0.085;

/// The file with the deck's art. Empty if it has none, or if that is not installed.
QString artFileOf(Deck deck);

/// How a card is drawn.
struct CardLook {
  Deck deck = Deck::Classic;
  /// Has the projector deck's big indices in this deck's colours, as cards too small for art do.
  bool plain = false;
};

/// A card, or with none its back, at a size in device pixels. Images are cached, so that a frame
/// only copies them and a PDF holds each once. Safe on any thread.
QImage cardImage(CardLook look, std::optional<poker::Card> card, QSize pixels);

/// `turn` runs from 0, face down, to 1, face up. A card on the move is drawn at a `share` of its
/// size, from the same image.
void paintCard(Canvas& canvas, const QRectF& rect, CardLook look, poker::Card card, double turn = 1,
               double share = 1);
/// Rings a card that is being spoken of.
void paintCardRing(Canvas& canvas, const QRectF& rect);
/// Cards narrower than this are drawn plain.
double narrowestArt(const Scale& scale);

} // namespace katascope
