#include "widgets/story/pictures/MessagePicture.h"

#include "core/kata/Text.h"
#include "widgets/stage/Rects.h"
#include "widgets/story/PhaseMark.h"

namespace katascope::story {
namespace {

constexpr double messagePitch = 1.3;

} // namespace

MessagePicture::MessagePicture(const std::string& message, bool passed)
    : lines_(QString::fromStdString(printable(message, 4000))
                 .replace(u'\t', QStringLiteral("  "))
                 .split(u'\n', Qt::SkipEmptyParts)),
      passed_(passed) {}

QStringList MessagePicture::rowsIn(double width, double size) const {
  const auto columns = std::max(qsizetype{8}, static_cast<qsizetype>(width / (size * monoAdvance)));
  QStringList rows;
  for (QString line : lines_) {
    while (line.size() > columns) {
      const qsizetype space = line.lastIndexOf(u' ', columns);
      const qsizetype end =
          space > columns / 2 ? space : columns - (line[columns].isLowSurrogate() ? 1 : 0);
      rows << line.left(end);
      line = QStringLiteral("  ") + line.mid(end).trimmed();
    }
    rows << line;
  }
  return rows;
}

void MessagePicture::paint(Canvas& canvas, const QRectF& area, Moment /*moment*/) const {
  if (lines_.isEmpty()) {
    const double side = std::min(canvas.px(110), area.height() / 3);
    paintVerdict(canvas, centredAt(area.center(), {side, side}), passed_);
    return;
  }
  const double large = canvas.font(34);
  const qsizetype largeRows = rowsIn(area.width(), large).size();
  const bool fitsLarge = largeRows <= std::max(lines_.size(), qsizetype{3}) &&
                         static_cast<double>(largeRows) * large * messagePitch <= area.height();
  const double size = fitsLarge ? large : canvas.scale().smallestFont();
  QStringList rows = rowsIn(area.width(), size);
  const auto room = static_cast<qsizetype>(0.01 + area.height() / (size * messagePitch));
  if (rows.size() > room && room >= 5) {
    rows = rows.first(room / 2) + QStringList{QStringLiteral("…")} + rows.last((room - 1) / 2);
  } else if (rows.size() > room) {
    rows = rows.first(std::max(qsizetype{0}, room));
    if (!rows.isEmpty()) {
      rows.back() += u'…';
    }
  }
  QRectF rest = area;
  // A short message stands in the middle, as a picture would.
  if (fitsLarge) {
    const auto longest = static_cast<double>(std::ranges::max(rows, {}, &QString::size).size());
    rest = centredAt(area.center(), {longest * size * monoAdvance + 2,
                                     static_cast<double>(rows.size()) * size * messagePitch});
  }
  for (const QString& row : std::as_const(rows)) {
    // An SVG renderer drops leading spaces.
    const auto indent =
        std::ranges::find_if(row, [](QChar unit) { return unit != u' '; }) - row.begin();
    canvas.text(takeTop(rest, size * messagePitch)
                    .adjusted(static_cast<double>(indent) * size * monoAdvance, 0, 0, 0),
                row.trimmed(),
                {.colour = canvas.theme().text,
                 .size = size,
                 .face = Face::Mono,
                 .align = atLeft,
                 .overflow = Overflow::Elide});
  }
}

} // namespace katascope::story
