#include "widgets/stage/Fonts.h"

#include <algorithm>

namespace katascope {
namespace {

// Qt draws text above 64 pixels as outlines, afresh each time: at 4K a caption alone took half of
// a frame. The limit has no other switch, and is read once, so it is raised before main().
[[maybe_unused]] const bool largeGlyphsAreCached =
    qEnvironmentVariableIsSet("QT_MAX_CACHED_GLYPH_SIZE") ||
    qputenv("QT_MAX_CACHED_GLYPH_SIZE", "256");

} // namespace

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
