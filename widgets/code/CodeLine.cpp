#include "widgets/code/CodeLine.h"

#include "widgets/stage/raster/FastText.h"

#include <QFontMetricsF>

namespace katascope {
namespace {

QColor inkOf(CodeColour colour, const Theme& theme) {
  switch (colour) {
  case CodeColour::Keyword:
    return theme.keywordText;
  case CodeColour::Literal:
    return theme.literalText;
  case CodeColour::Comment:
    return theme.muted;
  case CodeColour::Plain:
    break;
  }
  return theme.text;
}

} // namespace

std::vector<CodeRun> runsOf(ColouredLine line, const Theme& theme) {
  constexpr qsizetype tabWidth = 4;
  std::vector<CodeRun> runs;
  qsizetype column = 0;
  for (std::size_t start = 0; start < line.text.size();) {
    const bool coloured = start < line.colours.size();
    const char colour = coloured ? line.colours[start] : ' ';
    const std::size_t end =
        coloured ? std::min(line.colours.find_first_not_of(colour, start), line.text.size())
                 : line.text.size();
    QString words;
    for (const QChar unit : QString::fromUtf8(line.text.substr(start, end - start))) {
      words += unit == u'\t' ? QString(tabWidth - (column + words.size()) % tabWidth, u' ')
                             : QString(unit);
    }
    column += words.size();
    runs.push_back({words, inkOf(static_cast<CodeColour>(colour), theme)});
    start = end;
  }
  return runs;
}

QRectF paintCodeLine(Canvas& canvas, const QRectF& row, ColouredLine line, double size) {
  constexpr std::size_t longest = 1000;
  const QFont font = fontOf(Face::Mono, size);
  const QFontMetricsF metrics(font);
  const double capitals = size * capitalHeight;
  QRectF bounds(row.left(), row.center().y() - capitals / 2, 0, capitals);
  QPainter& painter = canvas.painter();
  QString whole;
  bool cutOff = false;
  for (auto [words, colour] :
       runsOf({line.text.substr(0, longest), line.colours}, canvas.theme())) {
    whole += words;
    if (cutOff) {
      continue;
    }
    const double room = row.width() + 1 - bounds.width();
    cutOff = metrics.horizontalAdvance(words) > room;
    words = cutOff ? metrics.elidedText(words, Qt::ElideRight, room) : words;
    // An SVG renderer drops leading spaces, so each run starts at its first visible character.
    if (const QStringView ink = QStringView(words).trimmed(); !ink.isEmpty()) {
      const double indent = metrics.horizontalAdvance(words.left(ink.data() - words.constData()));
      painter.setFont(needsShaping(ink) ? shaped(font) : font);
      painter.setPen(colour);
      paintTextLine(painter, bounds.bottomRight() + QPointF(indent, 0), ink.toString());
    }
    bounds.setWidth(bounds.width() + metrics.horizontalAdvance(words));
  }
  canvas.logText(whole, bounds, size, cutOff);
  return bounds;
}

} // namespace katascope
