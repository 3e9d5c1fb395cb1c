#include "widgets/code/CodePage.h"

#include "widgets/code/CodeLine.h"
#include "widgets/stage/Motion.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

constexpr double codeFont = 23;
constexpr double codeAdvance = 0.605;
/// Room for the plus or minus, in characters.
constexpr double gutter = 1;

} // namespace

double CodePage::widthFor(int columns, const Scale& scale) {
  return scale.font(codeFont) * codeAdvance * (columns + gutter) + scale.px(40);
}

CodePage::CodePage(const Panel& panel, const Scale& scale, int columns)
    : panel_(panel), columns_(columns),
      size_(std::clamp(std::floor(panel.content.width() / codeAdvance / (columns + gutter) + 0.01),
                       1.0, scale.font(codeFont))),
      rows_(std::max(1, static_cast<int>(panel.content.height() / (size_ * 1.27)))) {}

QRectF CodePage::rectOf(double row) const {
  const QRectF& page = panel_.content;
  const double pitch = page.height() / rows_;
  const double margin = size_ * codeAdvance * gutter;
  return {page.left() + margin, page.top() + row * pitch, page.width() - margin, pitch};
}

double CodePage::visibility(double row) const {
  const double outside = std::max({0.0, -row, row - (rows_ - 1)});
  return std::max(0.0, 1 - outside / 0.4);
}

void CodePage::paintLine(Canvas& canvas, double row, const FileListing::Row& line,
                         double opacity) const {
  const double shown = opacity * visibility(row);
  const QRectF rect = rectOf(row);
  if (shown > 0 && !line.code) {
    const QRectF band(panel_.frame.left(), rect.top(), panel_.frame.width(), rect.height());
    canvas.box(band, faded(canvas.theme().raised, shown), 0);
    canvas.text({QPointF(panel_.content.left(), rect.top()), rect.bottomRight()},
                QString::fromUtf8(line.file),
                {.colour = faded(canvas.theme().muted, shown),
                 .size = size_,
                 .bold = true,
                 .align = atLeft,
                 .overflow = Overflow::Elide});
  } else if (shown > 0 && !line.code->lines[line.line].empty()) {
    paintCodeLine(canvas, rect, line.code->at(line.line),
                  codeSizeFor(canvas, rect.width(), columns_, size_), shown);
  }
}

void CodePage::paintMark(Canvas& canvas, double row, Mark mark, double opacity) const {
  const double shown = opacity * visibility(row);
  if (shown <= 0) {
    return;
  }
  const Theme& theme = canvas.theme();
  const QRectF line = rectOf(row);
  const bool added = mark == Mark::Added;
  // Whole pixels, or a seam shows between one tinted row and the next.
  const double top = std::round(line.top());
  const QRectF band(panel_.frame.left(), top, panel_.frame.width(),
                    std::round(line.bottom()) - top);
  canvas.box(band, faded(added ? theme.nowTint : mix(theme.panel, theme.bad, 0.14), shown), 0);
  const QColor ink = faded(added ? theme.nowText : theme.bad, shown);
  const QPointF middle((band.left() + line.left()) / 2, line.center().y());
  const double arm = size_ * 0.24;
  canvas.polyline({middle - QPointF(arm, 0), middle + QPointF(arm, 0)}, ink, size_ * 0.11);
  if (added) {
    canvas.polyline({middle - QPointF(0, arm), middle + QPointF(0, arm)}, ink, size_ * 0.11);
  }
}

void CodePage::paintFolds(Canvas& canvas, const Excerpt& excerpt, double opacity) const {
  for (const Excerpt::Fold& fold : excerpt.folds) {
    const int row = excerpt.rowOf(fold.first);
    if (opacity * visibility(row) > 0) {
      const QRectF line = rectOf(row);
      const QRectF words = canvas.text(
          line, QCoreApplication::translate("Story", "%1 lines unchanged").arg(fold.count),
          {.colour = faded(canvas.theme().muted, opacity), .size = size_});
      const QColor rule = faded(canvas.theme().outline, opacity);
      const double y = line.center().y();
      canvas.polyline({{line.left(), y}, {words.left() - size_, y}}, rule, canvas.px(2));
      canvas.polyline({{words.right() + size_, y}, {line.right(), y}}, rule, canvas.px(2));
    }
  }
}

void CodePage::paintScrollBar(Canvas& canvas, double top, double allRows) const {
  if (allRows > rows_) {
    const double unit = panel_.content.height() / allRows;
    const QRectF thumb(panel_.frame.right() - canvas.px(12), panel_.content.top() + top * unit,
                       canvas.px(6), rows_ * unit);
    canvas.box(thumb, faded(canvas.theme().muted, 0.6), canvas.px(3));
  }
}

} // namespace katascope::story
