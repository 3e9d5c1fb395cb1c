#pragma once

#include "core/poker/Card.h"

#include <QByteArray>

#include <optional>

namespace katascope {

/// A card with a huge index and one suit sign, as SVG paths that need no font. No card is the back.
QByteArray projectorCardSvg(std::optional<poker::Card> card, bool fourColours, int pixelWidth);

} // namespace katascope
