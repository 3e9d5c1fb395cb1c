#include "widgets/talk/TextFlow.h"

#include "widgets/stage/CodeLine.h"

#include <numeric>

namespace katascope {
namespace {

using markdown::Block;

constexpr double lineSpacing = 1.32;
constexpr Qt::Alignment flushLeft = Qt::AlignLeft | Qt::AlignVCenter;

/// In ems.
double gapBetween(const Block& above, const Block& below) {
  if (above.isRow() && below.kind == Block::Kind::Row) {
    return 0;
  }
  return above.depth > 0 && below.depth > 0 ? 0.45 : 0.75;
}

} // namespace

TextFlow::TextFlow(Canvas& canvas, std::span<const Block> blocks, double width, double size,
                   Qt::Alignment align)
    : canvas_(canvas), width_(width), size_(size), align_(align) {
  std::vector<double> columns;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const Block& block = blocks[i];
    height_ += i > 0 ? gapBetween(blocks[i - 1], block) * size_ : 0;
    if (block.kind == Block::Kind::HeaderRow) {
      columns = columnsOf(blocks.subspan(i));
    }
    if (block.kind == Block::Kind::Rule) {
      patches_.push_back({{0, height_, width_, size_ / 20}, canvas_.theme().outline});
    } else if (block.isRow()) {
      height_ += setRow(block, columns);
    } else {
      height_ += block.isCode() ? setCode(block) : setProse(block);
    }
  }
}

double TextFlow::setProse(const Block& block) {
  const Theme& theme = canvas_.theme();
  const bool isQuote = block.kind == Block::Kind::Quote;
  const double indent = size_ * 1.4;
  const double left = std::min(width_ / 2, block.depth * indent + (isQuote ? size_ * 0.8 : 0));
  TextStyle style{.colour = theme.text, .size = size_};
  if (block.kind == Block::Kind::Heading) {
    style = {.colour = theme.doneText, .size = size_ * 1.15, .bold = true};
  }
  const double height = setRuns(block.cells.front(), {left, height_, width_ - left, 0}, style);
  if (!block.marker.isEmpty()) {
    lines_.push_back({{left - indent, height_, indent * 0.85, size_ * lineSpacing},
                      block.marker,
                      {.colour = theme.doneText, .size = size_, .bold = true, .align = flushLeft}});
  } else if (isQuote) {
    patches_.push_back({{left - size_ * 0.8, height_, size_ / 7, height}, theme.done});
  }
  return height;
}

double TextFlow::setCode(const Block& block) {
  const TextStyle style{.colour = canvas_.theme().text,
                        .size = std::floor(size_ * 0.85),
                        .face = Face::Mono,
                        .align = flushLeft};
  const double margin = size_ * 0.55;
  QString code = markdown::plainText(block.cells.front()).replace(u'\t', QStringLiteral("    "));
  while (code.endsWith(u'\n')) {
    code.chop(1);
  }
  QRectF row(margin * 1.4, height_ + margin, width_ - margin * 2.8, style.size * 1.4);
  for (const QString& line : code.split(u'\n')) {
    const bool tooLong = canvas_.textWidth(line, style) > row.width();
    tooWide_ = tooWide_ || tooLong;
    lines_.push_back({row, line, style, block.kind == Block::Kind::Cpp && !tooLong});
    row.translate(0, row.height());
  }
  patches_.push_back({{0, height_, width_, row.top() + margin - height_}, canvas_.theme().panel});
  return patches_.back().rect.height();
}

std::vector<double> TextFlow::columnsOf(std::span<const Block> fromHeader) const {
  std::vector<double> columns(fromHeader.front().cells.size());
  for (std::size_t row = 0;
       row == 0 || (row < fromHeader.size() && fromHeader[row].kind == Block::Kind::Row); ++row) {
    for (std::size_t column = 0; column < columns.size(); ++column) {
      double wanted = size_ * 1.2;
      for (const markdown::Run& run : fromHeader[row].cells[column]) {
        wanted += QFontMetricsF(formatOf(run, {.size = size_}).font()).horizontalAdvance(run.text);
      }
      columns[column] = std::max(columns[column], std::min(wanted, width_ * 0.7));
    }
  }
  const double total = std::reduce(columns.begin(), columns.end());
  for (double& column : columns) {
    column *= width_ / total;
  }
  return columns;
}

double TextFlow::setRow(const Block& block, const std::vector<double>& columns) {
  const Theme& theme = canvas_.theme();
  const bool isHeader = block.kind == Block::Kind::HeaderRow;
  const double margin = size_ * 0.22;
  double left = 0;
  double tallest = 0;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    markdown::Runs runs = block.cells[column];
    for (markdown::Run& run : runs) {
      run.bold = run.bold && !isHeader;
    }
    const QRectF place(left, height_ + margin, columns[column] - size_ / 2, 0);
    tallest =
        std::max(tallest, setRuns(runs, place,
                                  {.colour = isHeader ? theme.muted : theme.text, .size = size_}));
    left += columns[column];
  }
  const double height = tallest + 2 * margin;
  patches_.push_back({{0, height_ + height, width_, size_ / (isHeader ? 14 : 36)}, theme.outline});
  return height;
}

QTextCharFormat TextFlow::formatOf(const markdown::Run& run, const TextStyle& style) const {
  const Theme& theme = canvas_.theme();
  QFont font = fontOf(run.code ? Face::Mono : Face::Sans, style.size * (run.code ? 0.94 : 1),
                      style.bold || run.bold);
  font.setItalic(run.italic);
  font.setStrikeOut(run.struck);
  QTextCharFormat format;
  format.setFont(font);
  format.setForeground(style.colour);
  if (run.code || run.link) {
    format.setForeground(run.code ? theme.literalText : theme.doneText);
  } else if (run.bold && !style.bold) {
    format.setForeground(theme.nowText);
  }
  return format;
}

double TextFlow::setRuns(const markdown::Runs& runs, const QRectF& place, const TextStyle& style) {
  QList<QTextLayout::FormatRange> formats;
  int start = 0;
  for (const markdown::Run& run : runs) {
    formats.push_back({start, static_cast<int>(run.text.size()), formatOf(run, style)});
    start += formats.back().length;
  }
  QTextLayout& layout =
      paragraphs_.emplace_back(markdown::plainText(runs), fontOf(Face::Sans, style.size));
  QTextOption option(align_);
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  option.setUseDesignMetrics(true);
  layout.setTextOption(option);
  layout.setFormats(formats);
  layout.beginLayout();
  double height = 0;
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    line.setLineWidth(std::max(1.0, place.width()));
    // Baselines stay evenly spaced, whatever fonts a line holds.
    line.setPosition(place.topLeft() + QPointF(0, height + style.size * 1.02 - line.ascent()));
    height += style.size * lineSpacing;
  }
  layout.endLayout();
  return height;
}

void TextFlow::paint(const QRectF& area) const {
  for (const Patch& patch : patches_) {
    const QRectF rect = patch.rect.translated(area.topLeft());
    if (rect.top() <= area.bottom() + 1) {
      canvas_.box(rect & area.adjusted(0, 0, 0, size_), patch.colour,
                  std::min({size_ / 3, rect.width() / 2, rect.height() / 2}));
    }
  }
  for (const QTextLayout& layout : paragraphs_) {
    paintParagraph(layout, area);
  }
  if (tooWide_) {
    // Such a line is squeezed onto the slide, but no room could read it.
    const auto longest =
        std::ranges::max_element(lines_, {}, [](const Line& line) { return line.text.size(); });
    canvas_.logText(longest->text, {}, size_, true);
  }
  for (const Line& line : lines_) {
    const QRectF rect = line.rect.translated(area.topLeft());
    if (rect.bottom() > area.bottom() + 1) {
      canvas_.logText(line.text, {}, size_, true);
    } else if (line.isCpp) {
      paintCodeLine(canvas_, rect, line.text, line.style.size);
    } else {
      canvas_.text(rect, line.text, line.style);
    }
  }
}

void TextFlow::paintParagraph(const QTextLayout& layout, const QRectF& area) const {
  QRectF bounds;
  int shown = 0;
  for (; shown < layout.lineCount(); ++shown) {
    const QTextLine line = layout.lineAt(shown);
    if (line.y() + line.ascent() > area.height()) {
      break;
    }
    line.draw(&canvas_.painter(), area.topLeft());
    bounds |= line.naturalTextRect().translated(area.topLeft());
  }
  canvas_.logText(layout.text(), bounds, layout.font().pixelSize(), shown < layout.lineCount());
}

} // namespace katascope
