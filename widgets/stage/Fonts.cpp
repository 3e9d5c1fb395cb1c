#include "widgets/stage/Fonts.h"

#include <QGlyphRun>
#include <QPainterPath>
#include <QTextLayout>

#include <algorithm>
#include <set>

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

bool needsShaping(QStringView words) {
  return std::ranges::any_of(words, [](QChar unit) {
    return unit.unicode() >= 0x300 && (unit.isMark() || unit.isSurrogate() ||
                                       (unit.unicode() >= 0x590 && unit.unicode() < 0x1E00) ||
                                       unit.direction() == QChar::DirAL);
  });
}

QFont shaped(QFont font) {
  font.setStyleStrategy(QFont::NoSubpixelAntialias);
  return font;
}

QString missingGlyphs(const QString& words, bool inPdf) {
  const QList<uint> codes = words.toUcs4();
  QString missing;
  for (const char32_t code : std::set<char32_t>(codes.begin(), codes.end())) {
    // Spaces, marks and controls have no ink of their own.
    if (code < 0x80 || QChar::isSpace(code) || QChar::isMark(code) ||
        QChar::category(code) == QChar::Other_Format ||
        QChar::category(code) == QChar::Other_Control) {
      continue;
    }
    const QString character = QString::fromUcs4(&code, 1);
    QTextLayout layout(character, fontOf(Face::Sans, 40));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QGlyphRun run = layout.glyphRuns().value(0);
    const quint32 glyph = run.glyphIndexes().value(0);
    if (glyph == 0 || (inPdf && run.rawFont().pathForGlyph(glyph).isEmpty())) {
      missing += character;
    }
  }
  return missing;
}

} // namespace katascope
