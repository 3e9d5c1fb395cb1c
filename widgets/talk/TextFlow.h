#pragma once

#include "widgets/stage/Canvas.h"
#include "widgets/talk/Markdown.h"

#include <QTextLayout>

#include <list>
#include <span>

namespace katascope {

/// Blocks of Markdown set one under another, at one size and width, for the length of a frame.
class TextFlow {
public:
  TextFlow(Canvas& canvas, std::span<const markdown::Block> blocks, double width, double size,
           Qt::Alignment align);

  double height() const { return height_; }
  /// False if it is too tall, or a line of code is too long.
  bool fits(double height) const { return height_ <= height && !tooWide_; }
  /// Text that would pass the foot of the area is left out, and logged as cut off.
  void paint(const QRectF& area) const;

private:
  struct Patch {
    QRectF rect;
    QColor colour;
  };
  struct Line {
    QRectF rect;
    QString text;
    TextStyle style;
    bool isCpp = false;
  };

  /// Each of these sets its block at height(), and returns the height that it took.
  double setProse(const markdown::Block& block);
  double setCode(const markdown::Block& block);
  double setRow(const markdown::Block& block, const std::vector<double>& columns);
  double setRuns(const markdown::Runs& runs, const QRectF& place, const TextStyle& style);
  std::vector<double> columnsOf(std::span<const markdown::Block> fromHeader) const;
  QTextCharFormat formatOf(const markdown::Run& run, const TextStyle& style) const;
  void paintParagraph(const QTextLayout& layout, const QRectF& area) const;

  Canvas& canvas_;
  double width_;
  double size_;
  Qt::Alignment align_;
  double height_ = 0;
  bool tooWide_ = false;
  std::vector<Patch> patches_;
  std::vector<Line> lines_;
  std::list<QTextLayout> paragraphs_;
};

} // namespace katascope
