#include "widgets/snail/grid/LabelBatch.h"

#include <QGlyphRun>

#include <cmath>

namespace katascope::snail {

LabelBatch::LabelBatch(double size) : font_(QRawFont::fromFont(fontOf(Face::Mono, size))) {
  QString ascii;
  for (std::size_t code = 0; code < glyphOf_.size(); ++code) {
    ascii += QChar(static_cast<char16_t>(code));
  }
  const QList<quint32> glyphs = font_.glyphIndexesForString(ascii);
  if (glyphs.size() == ascii.size()) {
    std::ranges::copy(glyphs, glyphOf_.begin());
    advance_ = font_.advancesForGlyphIndexes({glyphOf_['0']}).first().x();
    capHeight_ = font_.capHeight();
  }
}

bool LabelBatch::add(std::string_view label, QPointF centre, double room) {
  const double width = advance_ * static_cast<double>(label.size());
  const auto isKnown = [this](unsigned char code) {
    return code < glyphOf_.size() && glyphOf_[code] != 0;
  };
  if (width > room || !std::ranges::all_of(label, isKnown)) {
    return false;
  }
  QPointF pen(std::round(centre.x() - width / 2), std::round(centre.y() + capHeight_ / 2));
  for (const char code : label) {
    glyphs_.append(glyphOf_[code]);
    positions_.append(pen);
    pen.rx() += advance_;
  }
  return true;
}

void LabelBatch::flush(Canvas& canvas, const QColor& colour) {
  if (glyphs_.isEmpty()) {
    return;
  }
  QGlyphRun run;
  run.setRawFont(font_);
  run.setGlyphIndexes(std::exchange(glyphs_, {}));
  run.setPositions(std::exchange(positions_, {}));
  canvas.painter().setPen(colour);
  canvas.painter().drawGlyphRun({}, run);
}

} // namespace katascope::snail
