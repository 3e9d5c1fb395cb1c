#include "widgets/stage/CodeLine.h"

#include <QRegularExpression>

#include <cmath>

namespace katascope {
namespace {

struct ColouredRun {
  qsizetype start;
  qsizetype length;
  QColor colour;
};

/// Covers the whole line. Shown code has no block comments or raw strings, so a line stands alone.
std::vector<ColouredRun> highlight(const QString& line, const Theme& theme) {
  thread_local const QRegularExpression token(QStringLiteral(
      R"((?<comment>//.*)|(?<literal>"(\\.|[^"\\])*"|'(\\.|[^'\\])+'|\b(\d[\w.]*|true|false)\b)|)"
      R"(\b(auto|bool|break|case|char|class|const|constexpr|continue|default|do|double|else|enum|)"
      R"(for|if|int|namespace|return|static|struct|switch|template|typename|unsigned|using|void|)"
      R"(while)\b)"));
  std::vector<ColouredRun> runs;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
    const QColor& code = match.hasCaptured(u"literal") ? theme.literalText : theme.keywordText;
    runs.push_back({done, match.capturedStart() - done, theme.text});
    runs.push_back({match.capturedStart(), match.capturedLength(),
                    match.hasCaptured(u"comment") ? theme.muted : code});
    done = match.capturedEnd();
  }
  runs.push_back({done, line.size() - done, theme.text});
  return runs;
}

} // namespace

double codeSizeFor(Canvas& canvas, double width, int columns, double wanted) {
  const TextStyle style{.size = std::max(1.0, std::floor(wanted)), .face = Face::Mono};
  const double needed = canvas.textWidth(QString(std::max(1, columns), u'0'), style);
  return std::max(1.0, std::floor(style.size * std::min(1.0, width / needed)));
}

void paintCodeLine(Canvas& canvas, const QRectF& row, const QString& line, double size,
                   double opacity) {
  const TextStyle style{.size = size, .face = Face::Mono};
  const double advance = canvas.textWidth(QStringLiteral("0"), style);
  const double capitals = size * 0.73;
  const QRectF bounds(row.left(), row.center().y() - capitals / 2,
                      advance * static_cast<double>(line.size()), capitals);
  QPainter& painter = canvas.painter();
  painter.setFont(fontOf(Face::Mono, size));
  for (const auto& [start, length, colour] : highlight(line, canvas.theme())) {
    // An SVG renderer drops leading spaces, so each run starts at its first visible character.
    const QStringView words = QStringView(line).mid(start, length).trimmed();
    if (!words.isEmpty()) {
      const auto column = static_cast<double>(words.data() - line.data());
      painter.setPen(faded(colour, opacity));
      painter.drawText(bounds.bottomLeft() + QPointF(advance * column, 0), words.toString());
    }
  }
  canvas.logText(line, bounds, size, bounds.width() > row.width() + 1);
}

} // namespace katascope
