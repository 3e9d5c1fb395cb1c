#include "widgets/story/CodePanels.h"

#include "core/kata/Text.h"
#include "core/story/diff/Folding.h"
#include "core/story/diff/Wrapping.h"
#include "widgets/code/CodeLine.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Panel.h"
#include "widgets/stage/Rects.h"

#include <QCoreApplication>
#include <QFontMetricsF>

namespace katascope::story {
namespace {

constexpr double tightestPitch = 1.2;
/// In rows. Together they make rowsForFileName.
constexpr double nameHeight = 1.3;
constexpr double panelFoot = 0.3;
constexpr double panelGap = rowsForFileName - nameHeight - panelFoot;

double codeMargins(const Scale& scale) {
  return scale.px(56);
}

class PanelPainter {
  Q_DECLARE_TR_FUNCTIONS(CodePanels)
  using Kind = CodeRow::Kind;

public:
  PanelPainter(Canvas& canvas, const CodePanels& panels, double fraction)
      : canvas_(canvas), theme_(canvas.theme()), area_(panels.area), hasMarks_(panels.hasMarks) {
    const double rows = std::max(panels.height, rowsForFileName) - panelGap;
    const double forWidth =
        (area_.width() - codeMargins(canvas.scale())) / monoAdvance / panels.columns;
    size_ = std::max(
        1.0, std::floor(0.01 + std::min({forWidth, area_.height() / rows / tightestPitch,
                                         canvas.font(canvas.scale().isUpright() ? 32 : 44)})));
    pitch_ = std::min(area_.height() / rows, std::max(size_, canvas.scale().smallestFont()) * 1.42);
    // What goes is first left standing, marked, for long enough to be read.
    const bool removes = std::ranges::count(panels.rows, Kind::Removed, &CodeRow::kind) > 0;
    const double start = removes ? 0.42 : 0.16;
    struck_ = during(fraction, 0.14, 0.22);
    opened_ = during(fraction, start, start + 0.12);
    arrived_ = during(fraction, start + 0.1, start + 0.2);
    gone_ = during(fraction, start - 0.04, start + 0.02);
  }

  void paint(std::span<const CodeRow> rows) {
    double top = area_.top();
    while (!rows.empty() && top + (nameHeight + panelFoot) * pitch_ <= area_.bottom() + 1) {
      const auto next = std::ranges::find(rows.subspan(1), Kind::FileName, &CodeRow::kind);
      top = paintFile(top, rows.front(), {rows.begin() + 1, next}) + panelGap * pitch_;
      rows = {next, rows.end()};
    }
  }

private:
  double heightOf(const CodeRow& row) const {
    const double whole = story::heightOf(row) * pitch_;
    if (row.leaves) {
      return (1 - opened_) * whole;
    }
    return row.kind == Kind::Added ? opened_ * whole : whole;
  }

  /// Returns the foot of its panel.
  double paintFile(double top, const CodeRow& name, std::span<const CodeRow> lines) {
    double height = (nameHeight + panelFoot) * pitch_;
    for (const CodeRow& row : lines) {
      height += heightOf(row);
    }
    const QRectF panel(area_.left(), top, area_.width(), std::min(height, area_.bottom() - top));
    canvas_.box(panel, theme_.panel, canvas_.px(14));
    QRectF rest = panel;
    paintName(takeTop(rest, nameHeight * pitch_), name);
    // Removed lines go with the line that stands in their place.
    double removedFrom = rest.top();
    for (const CodeRow& row : lines) {
      if (heightOf(row) > rest.height() + 0.5) {
        break;
      }
      const QRectF band = takeTop(rest, heightOf(row));
      const bool isPointedAt = std::ranges::any_of(lines, [&](const CodeRow& other) {
        return hasMarks_ && other.isMarked && other.number == row.number;
      });
      canvas_.withOpacity(hasMarks_ && !isPointedAt ? 1 - 0.45 * arrived_ : 1,
                          [&] { paintRow(band, row); });
      if (row.isMarked) {
        canvas_.withOpacity(arrived_, [&] { paintMark(band); });
      }
      if (row.kind != Kind::Removed) {
        canvas_.logSourceLine(name.line.text, row.number,
                              band.adjusted(0, removedFrom - band.top(), 0, 0));
        removedFrom = band.bottom();
      }
    }
    return panel.bottom();
  }

  void paintName(QRectF line, const CodeRow& name) {
    line.adjust(canvas_.px(20), 0, -canvas_.px(20), 0);
    TextStyle style{.colour = theme_.muted,
                    .size = canvas_.scale().smallestFont(),
                    .bold = true,
                    .align = atRight};
    const auto remark = [&](const QString& words, const QColor& colour, double opacity) {
      style.colour = colour;
      canvas_.withOpacity(opacity, [&] { canvas_.text(line, words, style); });
      line.setRight(line.right() - canvas_.textWidth(words, style) - style.size * 0.6);
    };
    if (name.filesLeftOut > 0 && !name.continues) {
      remark(name.filesLeftOut == 1 ? tr("and 1 more file")
                                    : tr("and %1 more files").arg(name.filesLeftOut),
             theme_.muted, 1);
    }
    if (name.continues) {
      remark(tr("continued"), theme_.muted, 1);
    } else if (name.oldName == name.line.text) {
      remark(tr("deleted"), theme_.bad, 1);
    } else if (name.removed > 0) {
      remark(QStringLiteral("−%1").arg(name.removed), theme_.bad, struck_);
    }
    if (name.added > 0 && !name.continues) {
      remark(QStringLiteral("+%1").arg(name.added), theme_.nowText, arrived_);
    } else if (name.removed == 0 && name.oldName.empty() && !name.continues) {
      remark(tr("unchanged"), theme_.muted, 1);
    }
    if (!name.oldName.empty() && name.oldName != name.line.text) {
      remark(tr("renamed"), theme_.nowText, 1);
    }
    // Of a long path, the end says most.
    canvas_.text(
        line,
        QFontMetricsF(fontOf(Face::Sans, style.size, true))
            .elidedText(QString::fromUtf8(name.line.text), Qt::ElideLeft, line.width() - 2),
        {.colour = theme_.muted,
         .size = style.size,
         .bold = true,
         .align = atLeft,
         .overflow = Overflow::Elide});
  }

  void paintMark(const QRectF& band) {
    const double side = std::min(pitch_ * 0.36, canvas_.px(14));
    const QPointF tip(band.left() + canvas_.px(6), band.top() + pitch_ / 2);
    canvas_.outline(band, theme_.nowText, canvas_.px(6), canvas_.px(3));
    canvas_.painter().setPen(Qt::NoPen);
    canvas_.painter().setBrush(theme_.nowText);
    canvas_.painter().drawPolygon(
        QPolygonF{tip, tip - QPointF(side * 1.4, side), tip - QPointF(side * 1.4, -side)});
  }

  void paintRow(QRectF band, const CodeRow& row) {
    const std::vector<LinePart> parts = partsOf(row);
    const double height = band.height() / static_cast<double>(parts.size());
    for (const LinePart& part : parts) {
      CodeRow piece = row;
      const auto [offset, size] = part.span;
      piece.line = {part.span.in(row.line.text),
                    row.line.colours.substr(std::min(offset, row.line.colours.size()), size)};
      piece.fold = part.span.end() == row.line.text.size() ? row.fold : CodeRow::Fold::None;
      for (TextSpan& words : piece.changedWords) {
        const std::size_t start = std::clamp(words.offset, offset, offset + size);
        words = {start - offset, std::clamp(words.end(), offset, offset + size) - start};
      }
      std::erase_if(piece.changedWords, [](TextSpan words) { return words.length == 0; });
      paintPart(takeTop(band, height), piece, part.indent);
    }
  }

  void paintPart(const QRectF& band, const CodeRow& row, int indent) {
    const double margin = codeMargins(canvas_.scale()) * 0.75;
    const QRectF line = band.adjusted(margin + indent * monoAdvance * size_, 0, -canvas_.px(6), 0);
    double shown = row.leaves ? 1 - gone_ : 1;
    shown = row.kind == Kind::Added ? arrived_ : shown;
    if (row.isChange()) {
      canvas_.withOpacity(shown * struck_, [&] { paintChange(band, line, row, indent == 0); });
    }
    canvas_.withOpacity(shown * (row.kind == Kind::Removed ? 1 - 0.25 * struck_ : 1), [&] {
      if (row.fold == CodeRow::Fold::Run) {
        paintRun(line, row);
      } else if (!trim(row.line.text).empty()) {
        paintCode(line, row);
      }
    });
  }

  /// How far into the row a byte of it is drawn.
  double offsetOf(const CodeRow& row, std::size_t byte) const {
    QString before;
    for (const CodeRun& run : runsOf({row.line.text.substr(0, byte)}, theme_)) {
      before += run.words;
    }
    return canvas_.textWidth(before, {.size = size_, .face = Face::Mono});
  }

  /// A tint, with a plus or a minus in the margin, and a stronger one behind the changed words.
  void paintChange(const QRectF& band, const QRectF& line, const CodeRow& row, bool startsLine) {
    const bool added = row.kind == Kind::Added;
    const QColor tint = added ? theme_.nowTint : mix(theme_.panel, theme_.bad, 0.13);
    const QColor& ink = added ? theme_.nowText : theme_.bad;
    // Whole pixels, or a seam shows between one tinted row and the next.
    const double top = std::round(band.top());
    canvas_.box({band.left(), top, band.width(), std::round(band.bottom()) - top}, tint, 0);
    for (const TextSpan& words : row.changedWords) {
      const QRectF mark(QPointF(line.left() + offsetOf(row, words.offset) - 1, band.top() + 1),
                        QPointF(line.left() + offsetOf(row, words.end()) + 1, band.bottom() - 1));
      canvas_.box(mark & band, mix(tint, added ? theme_.now : theme_.bad, 0.26), canvas_.px(5));
      canvas_.box(QRectF(mark.left(), mark.bottom() - canvas_.px(3), mark.width(), canvas_.px(3)) &
                      band,
                  ink, 0);
    }
    if (!startsLine) {
      return;
    }
    const QPointF middle((band.left() + line.left()) / 2, line.center().y());
    const double arm = canvas_.px(7);
    canvas_.polyline({middle - QPointF(arm, 0), middle + QPointF(arm, 0)}, ink, canvas_.px(3));
    if (added) {
      canvas_.polyline({middle - QPointF(0, arm), middle + QPointF(0, arm)}, ink, canvas_.px(3));
    }
  }

  void paintCode(const QRectF& line, const CodeRow& row) {
    const QRectF used = paintCodeLine(canvas_, line, row.line, size_);
    if (row.fold == CodeRow::Fold::Block) {
      const QRectF chip(std::min(used.right() + size_ * 0.3, line.right() - size_),
                        line.center().y() - size_ * 0.3, size_ * 1.15, size_ * 0.7);
      canvas_.box(chip, theme_.outline, size_ * 0.2);
      const QRectF after({chip.right() + size_ * 0.3, line.top()}, line.bottomRight());
      if (trim(row.line.text).ends_with('{') && after.width() >= size_ * monoAdvance) {
        paintCodeLine(canvas_, after, {"}"}, size_);
      }
      for (const int dot : {-1, 0, 1}) {
        const QPointF centre = chip.center() + QPointF(dot * size_ * 0.3, 0);
        canvas_.box(centredAt(centre, QSizeF(size_, size_) * 0.15), theme_.text, size_);
      }
    }
  }

  void paintRun(QRectF line, const CodeRow& row) {
    line.setLeft(line.left() + offsetOf(row, row.line.text.find_first_not_of(" \t")));
    const QRectF words =
        canvas_.text(line,
                     (row.kind == Kind::Removed ? tr("%1 lines removed") : tr("%1 lines unchanged"))
                         .arg(row.foldedLines),
                     {.colour = theme_.muted, .size = size_, .align = atLeft});
    const double y = line.center().y();
    canvas_.polyline({{words.right() + size_ * 0.6, y}, {line.right() - canvas_.px(14), y}},
                     theme_.outline, canvas_.px(2));
  }

  Canvas& canvas_;
  const Theme& theme_;
  QRectF area_;
  bool hasMarks_;
  double size_;
  double pitch_;
  double struck_;
  double gone_;
  double opened_;
  double arrived_;
};

} // namespace

int CodePanels::rowsIn(const QRectF& area, const Scale& scale) {
  return std::max(
      rowsForFileName + 1,
      static_cast<int>(area.height() / (scale.smallestFont() * tightestPitch) + panelGap));
}

int CodePanels::columnsIn(const QRectF& area, const Scale& scale) {
  return static_cast<int>(0.01 + (area.width() - codeMargins(scale)) /
                                     (scale.smallestFont() * monoAdvance));
}

double CodePanels::widthFor(int columns, const Scale& scale) {
  return scale.smallestFont() * monoAdvance * columns + codeMargins(scale);
}

double CodePanels::heightFor(int rows, const Scale& scale) {
  return rows * scale.smallestFont() * tightestPitch;
}

void CodePanels::paint(Canvas& canvas, double fraction) const {
  PanelPainter(canvas, *this, fraction).paint(rows);
}

} // namespace katascope::story
