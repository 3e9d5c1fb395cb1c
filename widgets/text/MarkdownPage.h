#pragma once

#include "widgets/stage/Canvas.h"
#include "widgets/text/MarkdownDocument.h"

#include <QTextBlock>
#include <QTextDocument>

namespace katascope {

/// Markdown laid out at one size and width, for the length of a frame.
class MarkdownPage {
public:
  MarkdownPage(Canvas& canvas, const Markdown& markdown, const TextSetting& setting);

  double height() const { return document_.size().height(); }
  /// False if it is too tall or too wide, or if it breaks a number.
  bool fits(double height) const;
  /// Text that would pass the foot of the area is left out, and logged as cut off. So many
  /// items of its lists are shown, each with whatever follows it. A fraction fades one in.
  void paint(const QRectF& area, double items);

private:
  QRectF rectOf(const QTextBlock& block) const;
  /// Whether the line has room, and does not end in the middle of a number.
  bool isWhole(const QTextBlock& block, const QTextLine& line) const;
  void paintTables(QPointF corner, double foot, const std::vector<double>& opacities) const;
  void paintTrimmings(const QTextBlock& block, const QRectF& rect) const;
  /// The line's images, and the log of its links.
  void paintInsets(const QTextBlock& block, const QTextLine& line, QPointF corner) const;
  void paintLines(const QTextBlock& block, QPointF corner, double foot) const;

  Canvas& canvas_;
  double size_;
  QTextDocument document_;
};

} // namespace katascope
