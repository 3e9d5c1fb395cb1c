#include "widgets/kata/ReasonPanes.h"

#include "widgets/code/CodeLine.h"
#include "widgets/stage/Motion.h"

#include <cmath>

namespace katascope {
namespace {

constexpr int codeColumns = 48;
constexpr double codeSize = 23;
constexpr Qt::Alignment leftMiddle = Qt::AlignLeft | Qt::AlignVCenter;

double markedLine(const CodePointer& pointer) {
  return pointer.listing->lineOf(pointer.mark).value_or(0);
}

/// The marker glides within a listing, and jumps from one listing to another.
double markerPosition(const CodePointer& pointer, const Explanation& before, double fraction) {
  const auto previous = std::ranges::find(before.code, pointer.listing, &CodePointer::listing);
  return previous == before.code.end()
             ? markedLine(pointer)
             : std::lerp(markedLine(*previous), markedLine(pointer), during(fraction, 0, 0.5));
}

void paintListing(Canvas& canvas, const QRectF& panel, const CodePointer& pointer, double marker) {
  const Theme& theme = canvas.theme();
  canvas.box(panel, theme.panel, canvas.px(14));
  QRectF page = panel.adjusted(canvas.px(22), canvas.px(12), -canvas.px(14), -canvas.px(12));
  const double size =
      codeSizeFor(canvas, page.width(), std::max(codeColumns, pointer.listing->columns()),
                  canvas.font(codeSize));
  if (!pointer.title.empty()) {
    canvas.text({page.topLeft(), QSizeF(page.width(), size * 1.4)},
                QString::fromStdString(pointer.title),
                {.colour = theme.muted, .size = size, .bold = true, .align = leftMiddle});
    page.setTop(page.top() + size * 1.4);
  }

  // Lines close up before any is left out; then the page follows the marker.
  const std::vector<std::string>& lines = pointer.listing->lines();
  const int count = static_cast<int>(lines.size());
  const double pitch = std::clamp(page.height() / std::max(1, count), size * 1.25, size * 1.6);
  const int visible = std::clamp(static_cast<int>(page.height() / pitch + 0.01), 0, count);
  const double top =
      std::clamp(std::round(marker - (visible - 1) / 2.0), 0.0, 1.0 * count - visible);
  const auto rowAt = [&](double line) {
    return QRectF(page.left(), page.top() + (line - top) * pitch, page.width(), pitch);
  };
  const QRectF band(panel.left(), rowAt(marker).top(), panel.width(), pitch);
  canvas.box(band, theme.nowTint, 0);
  canvas.box({band.topLeft(), QSizeF(canvas.px(7), pitch)}, theme.now, 0);
  for (int line = static_cast<int>(top); line < top + visible; ++line) {
    paintCodeLine(canvas, rowAt(line), pointer.listing->code().at(line), size);
  }
}

void paintListings(Canvas& canvas, const QRectF& area, const Explanation& before,
                   const Explanation& now, double fraction) {
  const auto weight = [](const CodePointer& pointer) {
    return static_cast<double>(pointer.listing->lines().size()) + 2;
  };
  double total = 0;
  for (const CodePointer& pointer : now.code) {
    total += weight(pointer);
  }
  const double gap = canvas.px(12);
  double top = area.top();
  for (const CodePointer& pointer : now.code) {
    const double height = (area.height() + gap) * weight(pointer) / total;
    paintListing(canvas, {area.left(), top, area.width(), height - gap}, pointer,
                 markerPosition(pointer, before, fraction));
    top += height;
  }
}

void paintVariables(Canvas& canvas, QRectF row, const Explanation& before, const Explanation& now) {
  const Theme& theme = canvas.theme();
  const TextStyle nameStyle{.colour = theme.muted,
                            .size = std::min(canvas.font(25), row.height() * 0.8),
                            .face = Face::Mono,
                            .align = leftMiddle,
                            .overflow = Overflow::Elide};
  double names = canvas.textWidth(QStringLiteral("heading"), nameStyle);
  for (const Variable& variable : now.variables) {
    names = std::max(names, canvas.textWidth(QString::fromStdString(variable.name), nameStyle));
  }
  names = std::min(names, row.width() * 0.4);
  const double margin = canvas.px(22);
  for (const Variable& variable : now.variables) {
    TextStyle valueStyle = nameStyle;
    valueStyle.colour = theme.text;
    if (std::ranges::find(before.variables, variable) == before.variables.end()) {
      valueStyle.colour = theme.nowText;
      const QSizeF dot(canvas.px(9), canvas.px(9));
      canvas.box(centredAt({row.left() + margin * 0.3, row.center().y()}, dot), theme.nowText,
                 dot.width() / 2);
    }
    canvas.text({row.left() + margin, row.top(), names, row.height()},
                QString::fromStdString(variable.name), nameStyle);
    canvas.text(row.adjusted(names + margin * 2.2, 0, 0, 0), QString::fromStdString(variable.value),
                valueStyle);
    row.translate(0, row.height());
  }
}

} // namespace

double reasonWidth(double bodyWidth, const Scale& scale, Panes panes) {
  if (panes.code) {
    constexpr double advance = 0.605;
    return std::min(bodyWidth * 0.46,
                    scale.font(codeSize) * advance * codeColumns + scale.px(36) + 1);
  }
  return panes.variables ? std::min(bodyWidth * 0.36, scale.px(600)) : 0;
}

void paintReason(Canvas& canvas, const QRectF& column, Panes panes, const Explanation& before,
                 const Explanation& now, double fraction) {
  const bool withCode = panes.code && !now.code.empty();
  QRectF codeArea = column;
  if (panes.variables && withCode && column.width() > 2 * column.height()) {
    codeArea.setWidth(column.width() * 0.62);
    const auto rows = static_cast<double>(std::max<std::size_t>(1, now.variables.size()));
    const double left = codeArea.right() + canvas.px(16);
    paintVariables(canvas,
                   {left, column.top(), column.right() - left,
                    std::min(canvas.font(25) * 1.65, column.height() / rows)},
                   before, now);
  } else if (panes.variables) {
    // Room for five is always kept, so that the code does not jump as variables come and go.
    const auto rows = static_cast<double>(std::max<std::size_t>(5, now.variables.size()));
    const double share = now.code.size() > 1 ? 0.23 : 0.42;
    const double pitch =
        std::min(canvas.font(25) * 1.65, column.height() * (withCode ? share : 1) / rows);
    const double top =
        withCode ? column.bottom() - rows * pitch : column.center().y() - rows * pitch / 2;
    paintVariables(canvas, {column.left(), top, column.width(), pitch}, before, now);
    codeArea.setBottom(top - canvas.px(16));
  }
  if (withCode) {
    paintListings(canvas, codeArea, before, now, fraction);
  }
}

} // namespace katascope
