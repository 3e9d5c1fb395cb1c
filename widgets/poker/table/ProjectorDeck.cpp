#include "widgets/poker/table/ProjectorDeck.h"

#include <QString>

namespace katascope {
namespace {

using namespace poker;

// Centre lines of a round pen, 100 high and about 60 wide.
constexpr std::array<const char*, rankCount> rankStrokes{
    "M2 24C4 -8 58 -8 58 27C58 50 26 70 2 100H60",
    "M4 17C14 -8 56 -5 56 24C56 40 42 47 27 47C46 47 60 56 60 73C60 106 10 108 1 81",
    "M47 100V0L-2 72H64",
    "M55 0H11L6 47C26 28 60 38 60 68C60 106 12 108 2 83",
    "M52 7C26 -12 0 10 0 62C0 90 14 100 31 100C70 100 70 40 31 40C14 40 3 52 0 64",
    "M0 0H60L20 100",
    "M30 46C-4 46 -4 0 30 0C64 0 64 46 30 46C-10 46 -10 100 30 100C70 100 70 46 30 46",
    "M8 93C34 112 60 90 60 38C60 10 46 0 29 0C-10 0 -10 60 29 60C46 60 57 48 60 36",
    "M-4 16L15 0V100M72 0C50 0 45 24 45 50S50 100 72 100S99 76 99 50S94 0 72 0",
    "M50 0V70C50 110 0 108 0 74",
    "M36 0C10 0 0 22 0 50S10 100 36 100S72 78 72 50S62 0 36 0M44 72L76 106",
    "M3 0V100M62 0L4 62M26 41L66 100",
    "M-2 100L36 0L74 100M11 70H61"};

// Outlines in a square of 100.
constexpr std::array<const char*, suitCount> suitShapes{
    "M50 0C72 0 81 24 66 41C86 31 100 45 100 59C100 84 68 90 54 67C55 84 60 93 69 100H31C40 93 45 "
    "84 46 67C32 90 0 84 0 59C0 45 14 31 34 41C19 24 28 0 50 0Z",
    "M50 -2Q68 26 92 50Q68 74 50 102Q32 74 8 50Q32 26 50 -2Z",
    "M50 100C38 78 1 58 1 29C1 -3 42 -6 50 24C58 -6 99 -3 99 29C99 58 62 78 50 100Z",
    "M50 -2C62 20 97 38 97 61C97 86 66 90 54 70C55 85 60 93 69 100H31C40 93 45 85 46 70C34 90 3 86 "
    "3 61C3 38 38 20 50 -2Z"};

QString inkOf(Suit suit, bool fourColours) {
  // The four colours have the hues of the installed four-colour deck, dark enough to read.
  constexpr std::array two{"#161c28", "#c8202f", "#c8202f", "#161c28"};
  constexpr std::array four{"#17694a", "#9a6700", "#c8202f", "#2a4a9c"};
  return QLatin1String((fourColours ? four : two)[indexOf(suit)]);
}

QString faceOf(Card card, bool fourColours) {
  return QStringLiteral(
             "<path transform='translate(17 16) scale(.48)' d='%1' fill='none' stroke='%3' "
             "stroke-width='19' stroke-linecap='round' stroke-linejoin='round'/>"
             "<path transform='translate(32 78) scale(.55)' d='%2' fill='%3'/>")
      .arg(QLatin1String(rankStrokes[card.value() - 2]),
           QLatin1String(suitShapes[indexOf(card.suit)]), inkOf(card.suit, fourColours));
}

QString backOfCard() {
  return QStringLiteral(
      "<rect x='6' y='6' width='84' height='132' rx='5' fill='#2a6cb3'/>"
      "<path d='M48 68V76H56V60H40V84H64V52H32V92H72V44H24V100H72' fill='none' "
      "stroke='#fff' stroke-width='3' stroke-linecap='round' stroke-linejoin='round'/>");
}

} // namespace

QByteArray projectorCardSvg(std::optional<Card> card, bool fourColours, int pixelWidth) {
  // The edge is never under a pixel wide, or a small card would vanish on a white stage.
  const double edge = std::max(1.0, 96.0 / pixelWidth);
  return QStringLiteral(
             "<svg viewBox='0 0 96 144'><rect width='96' height='144' rx='8' fill='#6b7587'/>"
             "<rect x='%1' y='%1' width='%2' height='%3' rx='7' fill='#fff'/>%4</svg>")
      .arg(edge)
      .arg(96 - 2 * edge)
      .arg(144 - 2 * edge)
      .arg(card ? faceOf(*card, fourColours) : backOfCard())
      .toUtf8();
}

} // namespace katascope
