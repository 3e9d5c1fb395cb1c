#include "app/export/writers/Handout.h"

#include "app/export/ExportSequence.h"
#include "app/export/Limits.h"
#include "app/export/Rendering.h"
#include "app/models/Files.h"

#include <QPdfWriter>
#include <QTextLayout>

namespace katascope {
namespace {

// In dots, of which an A4 page has 2480 x 3508.
constexpr int dotsPerInch = 300;
constexpr QRectF headerArea(200, 150, 2080, 60);
constexpr QRectF bodyArea(200, 260, 2080, 3020);
constexpr double tallestSlide = 1700;
constexpr double notesSize = 48;
constexpr double notesLeading = 72;
constexpr double ruleSpacing = 110;

void paintRules(Canvas& canvas, double top) {
  const int count = static_cast<int>((bodyArea.bottom() - top) / ruleSpacing);
  for (int rule = 0; rule < count; ++rule) {
    const double y = bodyArea.bottom() - rule * ruleSpacing;
    canvas.polyline({{bodyArea.left(), y}, {bodyArea.right(), y}}, canvas.theme().outline, 2);
  }
}

} // namespace

Handout::Handout(QPdfWriter& pdf, const WriterContext& context) : pdf_(pdf), context_(context) {
  pdf.setResolution(dotsPerInch);
  pdf.setPageSize(QPageSize::A4);
}

Result<void> Handout::paint(QPainter& painter, const Shot& shot) {
  Canvas paper(painter, *findTheme(QStringLiteral("light")), Scale(bodyArea.size()));
  paintHeader(paper);
  const double belowSlide = paintSlide(paper, shot.frame);
  return paintNotes(paper, shot.notes, belowSlide + notesLeading).map([&](double belowNotes) {
    paintRules(paper, belowNotes);
  });
}

double Handout::paintSlide(Canvas& canvas, const Frame& frame) const {
  const QSizeF size =
      QSizeF(context_.size).scaled(bodyArea.width(), tallestSlide, Qt::KeepAspectRatio);
  const QRectF area({bodyArea.center().x() - size.width() / 2, bodyArea.top()}, size);
  const double zoom = size.width() / context_.size.width();
  QPainter& painter = canvas.painter();
  painter.save();
  painter.translate(area.topLeft());
  painter.scale(zoom, zoom);
  paintExported(frame, painter, context_.size);
  painter.restore();
  canvas.outline(area, canvas.theme().outline, 0, 3);
  return area.bottom();
}

Result<double> Handout::paintNotes(Canvas& canvas, const QString& notes, double top) {
  QTextOption wrapping;
  wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  for (const QString& paragraph : notes.trimmed().split(u'\n')) {
    QTextLayout layout(paragraph, fontOf(Face::Sans, notesSize));
    layout.setTextOption(wrapping);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
      line.setLineWidth(bodyArea.width());
      if (top + notesLeading > bodyArea.bottom()) {
        pdf_.newPage();
        paintHeader(canvas);
        top = bodyArea.top();
      }
      if (pages_ > mostExportedPages) {
        return refuse(
            tr("The notes take the handout over the limit of %L1 pages.").arg(mostExportedPages));
      }
      if (context_.job.isCancelled()) {
        return cancelledExport();
      }
      canvas.painter().setPen(canvas.theme().text);
      line.draw(&canvas.painter(), {bodyArea.left(), top});
      top += notesLeading;
    }
  }
  return top - notesLeading / 2;
}

void Handout::paintHeader(Canvas& canvas) {
  TextStyle style{.colour = canvas.theme().muted,
                  .size = 40,
                  .align = Qt::AlignLeft,
                  .overflow = Overflow::Elide};
  canvas.text(headerArea.adjusted(0, 0, -200, 0), context_.title, style);
  style.align = Qt::AlignRight;
  canvas.text(headerArea, QString::number(++pages_), style);
}

} // namespace katascope
