#include "widgets/text/MarkdownPage.h"

#include "widgets/stage/Rects.h"
#include "widgets/text/Pictures.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextTable>

namespace katascope {

MarkdownPage::MarkdownPage(Canvas& canvas, const Markdown& markdown, const TextSetting& setting)
    : canvas_(canvas), size_(setting.size) {
  fillDocument(document_, markdown, canvas.theme(), setting);
  // A table's columns are as wide as their longest words only if no word may be broken.
  QTextOption option = document_.defaultTextOption();
  const bool hasTable = !document_.rootFrame()->childFrames().isEmpty();
  option.setWrapMode(hasTable ? QTextOption::WordWrap : QTextOption::WrapAtWordBoundaryOrAnywhere);
  document_.setDefaultTextOption(option);
  document_.setTextWidth(setting.room.width());
}

QRectF MarkdownPage::rectOf(const QTextBlock& block) const {
  return document_.documentLayout()->blockBoundingRect(block);
}

bool MarkdownPage::isWhole(const QTextBlock& block, const QTextLine& line) const {
  const QString text = block.text();
  const int end = line.textStart() + line.textLength();
  // Between two digits, or at a space that sets off thousands.
  static const QRegularExpression inNumber(QStringLiteral(R"((?<=\d)\d|(?<=\d )\d{3}(?!\d))"));
  const bool breaksNumber = inNumber
                                .match(text, end, QRegularExpression::NormalMatch,
                                       QRegularExpression::AnchorAtOffsetMatchOption)
                                .hasMatch();
  const double right = rectOf(block).left() + line.naturalTextRect().right();
  return !breaksNumber && right <= document_.textWidth() + 1 &&
         line.naturalTextWidth() <= line.width() + 1;
}

bool MarkdownPage::fits(double height) const {
  if (this->height() > height) {
    return false;
  }
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    for (int line = 0; line < block.layout()->lineCount(); ++line) {
      if (!isWhole(block, block.layout()->lineAt(line))) {
        return false;
      }
    }
  }
  return true;
}

void MarkdownPage::paint(const QRectF& area, double items) {
  std::vector<double> opacities;
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    items -= block.blockFormat().hasProperty(ListMarker) ? 1 : 0;
    opacities.push_back(std::clamp(items + 1, 0.0, 1.0));
  }
  paintTables(area.topLeft(), area.bottom(), opacities);
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    const QRectF rect = rectOf(block).translated(area.topLeft());
    canvas_.withOpacity(opacities.at(block.blockNumber()), [&] {
      if (rect.top() < area.bottom()) {
        const double height = std::min(rect.height(), area.bottom() - rect.top());
        paintTrimmings(block, {area.left(), rect.top(), area.width(), height});
      }
      paintLines(block, rect.topLeft(), area.bottom());
    });
  }
}

// Every other row has a band, and the header a stronger one.
void MarkdownPage::paintTables(QPointF corner, double foot,
                               const std::vector<double>& opacities) const {
  for (QTextFrame* frame : document_.rootFrame()->childFrames()) {
    const auto* table = qobject_cast<QTextTable*>(frame);
    for (int row = 0; table != nullptr && row < table->rows(); row += 2) {
      QRectF cells;
      for (int column = 0; column < table->columns(); ++column) {
        cells |= rectOf(table->cellAt(row, column).firstCursorPosition().block());
      }
      const double left = table->format().leftMargin();
      const QRectF band(left, cells.top() - size_ * cellPadding, document_.textWidth() - left,
                        cells.height() + 2 * size_ * cellPadding);
      if (corner.y() + band.bottom() <= foot + size_) {
        canvas_.withOpacity(opacities.at(table->firstCursorPosition().blockNumber()), [&] {
          canvas_.box(band.translated(corner),
                      row == 0 ? canvas_.theme().raised : canvas_.theme().panel, size_ * 0.15);
        });
      }
    }
  }
}

void MarkdownPage::paintTrimmings(const QTextBlock& block, const QRectF& rect) const {
  const Theme& theme = canvas_.theme();
  const QTextBlockFormat format = block.blockFormat();
  const bool mirrored = format.layoutDirection() == Qt::RightToLeft;
  const auto strip = [&](double from, double width) {
    return QRectF(mirrored ? rect.right() - from - width : rect.left() + from, rect.top(), width,
                  rect.height());
  };
  const double inset = format.boolProperty(IsCode) ? size_ * 0.5 : 0;
  const double edge = format.leftMargin() - inset;
  if (format.boolProperty(IsCode)) {
    canvas_.box(strip(edge, rect.width() - edge).adjusted(0, -size_ * 0.3, 0, size_ * 0.3),
                theme.panel, size_ * 0.25);
  }
  if (format.hasProperty(QuoteEdge)) {
    const bool continues =
        block.previous().isValid() && block.previous().blockFormat().hasProperty(QuoteEdge);
    canvas_.box(strip(format.doubleProperty(QuoteEdge), size_ * 0.14)
                    .adjusted(0, continues ? -format.topMargin() : 0, 0, 0),
                theme.now, 0);
  }
  if (format.boolProperty(IsRule)) {
    canvas_.box({rect.left() + edge, rect.bottom(), rect.width() - edge, std::max(1.0, size_ / 24)},
                theme.outline, 0);
  }
  if (format.hasProperty(ListMarker)) {
    QRectF place = strip(0, edge - size_ * 0.35);
    place.setHeight(size_ * 1.21);
    canvas_.text(place, format.stringProperty(ListMarker),
                 {.colour = theme.nowText,
                  .size = size_,
                  .align = (mirrored ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter});
  }
}

void MarkdownPage::paintInsets(const QTextBlock& block, const QTextLine& line,
                               QPointF corner) const {
  for (const QTextLayout::FormatRange& range : block.textFormats()) {
    const int start = std::max(range.start, line.textStart());
    const int end = std::min(range.start + range.length, line.textStart() + line.textLength());
    const auto rectFrom = [&](int first, int last) {
      return QRectF(QPointF(line.cursorToX(first), line.y()),
                    QPointF(line.cursorToX(last), line.y() + line.height()))
          .normalized()
          .translated(corner);
    };
    for (int at = start; at < end && range.format.hasProperty(ShownImage); ++at) {
      const double height = range.format.toImageFormat().height();
      const QRectF place = rectFrom(at, at + 1);
      paintImage(canvas_,
                 {place.left(), place.top() + line.ascent() - height, place.width(), height},
                 range.format.property(ShownImage).value<QImage>());
    }
    if (start < end && !range.format.anchorHref().isEmpty()) {
      canvas_.logLink(range.format.anchorHref(), block.text().mid(start, end - start),
                      rectFrom(start, end));
    }
  }
}

void MarkdownPage::paintLines(const QTextBlock& block, QPointF corner, double foot) const {
  for (int index = 0; index < block.layout()->lineCount(); ++index) {
    const QTextLine line = block.layout()->lineAt(index);
    const QString words =
        block.text().mid(line.textStart(), line.textLength()).remove(QChar::LineSeparator);
    const QRectF rect = line.naturalTextRect().translated(corner);
    const bool hasRoom = rect.bottom() <= foot + 1;
    if (words.trimmed().isEmpty()) {
      continue;
    }
    if (hasRoom) {
      line.draw(&canvas_.painter(), corner);
      paintInsets(block, line, corner);
    }
    const double margin = rect.height() * 0.2;
    canvas_.logText(QString(words).remove(QChar::ObjectReplacementCharacter),
                    hasRoom ? rect.adjusted(0, margin, 0, -margin) : QRectF(), size_,
                    !hasRoom || !isWhole(block, line));
  }
}

} // namespace katascope
