#include "widgets/kata/ReasonPanes.h"

#include "widgets/code/CodeLine.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"

namespace katascope {
namespace {

/// The lines of a listing that its pane has room for.
struct ListingPart {
  const Listing* listing;
  int top;
  int count;

  bool operator==(const ListingPart&) const = default;
};

int markedLine(const CodePointer& pointer) {
  return pointer.listing->lineOf(pointer.mark).value_or(0);
}

ListingPart partAround(const CodePointer& pointer, int rows) {
  const auto lines = static_cast<int>(pointer.listing->lines().size());
  const int count = std::min(rows, lines);
  return {pointer.listing, std::clamp(markedLine(pointer) - count / 2, 0, lines - count), count};
}

ColouredLine unindented(ColouredLine line) {
  const std::size_t indent = std::min(line.text.find_first_not_of(' '), line.text.size());
  return {line.text.substr(indent), line.colours.substr(std::min(indent, line.colours.size()))};
}

/// Returns the height of its panel, which fits the listing.
double paintListing(Canvas& canvas, const KataSlideLayout& layout, QRectF panel,
                    const CodePointer& before, const CodePointer& now, double fraction) {
  const int rows = qRound((panel.height() - 2 * layout.padding) / layout.pitch);
  const ListingPart from = partAround(before, rows);
  const ListingPart to = partAround(now, rows);
  const double moved = during(fraction, 0, 0.3);
  const auto rowAt = [&](double row) {
    return QRectF(panel.left(), panel.top() + layout.padding + row * layout.pitch, panel.width(),
                  layout.pitch);
  };
  panel.setHeight(std::lerp(from.count, to.count, during(fraction, 0, 0.12)) * layout.pitch +
                  2 * layout.padding);
  canvas.box(panel, canvas.theme().panel, canvas.px(rows > 1 ? 14 : 6));

  const QRectF band =
      rowAt(std::lerp(markedLine(before) - from.top, markedLine(now) - to.top, moved));
  canvas.currentRow(band);
  canvas.crossFade(from, to, fraction, [&](const ListingPart& part) {
    for (int row = 0; row < part.count; ++row) {
      const ColouredLine line = part.listing->code().at(part.top + row);
      paintCodeLine(canvas, rowAt(row).adjusted(canvas.px(24), 0, -canvas.px(4), 0),
                    rows > 1 ? line : unindented(line), layout.textSize);
    }
  });
  return panel.height();
}

void paintVariable(Canvas& canvas, QRectF row, double nameWidth, double size,
                   const Variable& before, const Variable& now, double fraction) {
  TextStyle style{.colour = canvas.theme().muted,
                  .size = size,
                  .face = Face::Mono,
                  .align = atLeft,
                  .overflow = Overflow::Elide};
  const QPointF margin(row.left() + canvas.px(8), row.center().y());
  const auto write = [&](const std::string& words) {
    canvas.text(row, QString::fromStdString(words), style);
  };
  row.setLeft(row.left() + canvas.px(24));
  canvas.crossFade(before.name, now.name, fraction, write);
  row.setLeft(row.left() + nameWidth);
  style.colour = before == now ? canvas.theme().text : canvas.theme().nowText;
  canvas.crossFade(before.value, now.value, fraction, write);
  canvas.withOpacity(before != now && !now.name.empty() ? during(fraction, 0, 0.16) : 0, [&] {
    canvas.box(centredAt(margin, {canvas.px(9), canvas.px(9)}), style.colour, canvas.px(4.5));
  });
}

} // namespace

void paintReason(Canvas& canvas, const KataSlideLayout& layout, const ReasonExtent& extent,
                 const Explanation& before, const Explanation& now, double fraction) {
  double height = 0;
  for (int i = 0; i < extent.listings && i < std::ssize(now.code); ++i) {
    height = paintListing(canvas, layout,
                          canvas.partOf(layout.code, i, extent.listings,
                                        canvas.px(canvas.scale().isUpright() ? 2 : 24)),
                          i < std::ssize(before.code) ? before.code[i] : now.code[i], now.code[i],
                          fraction);
  }
  const auto variableOf = [](const Explanation& step, int index) {
    return index < std::ssize(step.variables) ? step.variables[index] : Variable();
  };
  for (int i = 0; i < extent.variables; ++i) {
    const auto [line, column] = std::div(i, layout.variablesARow);
    QRectF row = columnOf(layout.variables, column, layout.variablesARow, 0);
    row.moveTop(row.top() - (extent.listings > 1 ? 0 : layout.code.height() - height) +
                line * layout.pitch);
    row.setHeight(layout.pitch);
    const Variable variable = variableOf(now, i);
    const double columns = (row.width() - canvas.px(24)) / (monoAdvance * layout.textSize);
    const bool linesUp = layout.variablesARow == 1 &&
                         extent.nameColumns + 2 + static_cast<int>(variable.value.size()) < columns;
    const int names = linesUp ? extent.nameColumns + 1 : static_cast<int>(variable.name.size());
    paintVariable(canvas, row, (names + 1) * monoAdvance * layout.textSize, layout.textSize,
                  variableOf(before, i), variable, fraction);
  }
}

} // namespace katascope
