#include "widgets/stage/Fonts.h"

#include <algorithm>

namespace katascope {

QFont fontOf(Face face, double pixels, bool bold) {
  const bool mono = face == Face::Mono;
  QFont font(mono ? QStringLiteral("JetBrains Mono") : QStringLiteral("Inter"));
  // Ligatures would draw != as one sign, and spoil the text of a PDF.
  font.setStyleHint(mono ? QFont::Monospace : QFont::SansSerif,
                    QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setPixelSize(std::max(1, static_cast<int>(pixels)));
  font.setWeight(bold ? QFont::Bold : QFont::Normal);
  return font;
}

} // namespace katascope
