#include "app/export/writers/Paper.h"

#include "app/export/Limits.h"
#include "app/export/Rendering.h"
#include "app/files/Files.h"
#include "app/slides/Stories.h"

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
constexpr double tallestOfThree = 920;
constexpr double addressSize = 36;
constexpr double gapUnderSlide = 50;
constexpr double ruleSpacing = 110;

void paintRules(Canvas& canvas, double top) {
  const int count = static_cast<int>((bodyArea.bottom() - top) / ruleSpacing);
  for (int rule = 0; rule < count; ++rule) {
    const double y = bodyArea.bottom() - rule * ruleSpacing;
    canvas.polyline({{bodyArea.left(), y}, {bodyArea.right(), y}}, canvas.theme().outline, 2);
  }
}

/// A slide's own notes are printed once, and a chapter's under that chapter.
QString notesUnder(const Shot& shot) {
  const SlideSpec& spec = shot.clip.spec;
  return notesAt(shot.beginsClip() ? spec : SlideSpec{spec.content}, shot.frame.slide,
                 shot.frame.moment.step);
}

} // namespace

Paper::Paper(QPdfWriter& pdf, const WriterContext& context) : pdf_(pdf), context_(context) {
  pdf.setResolution(dotsPerInch);
  pdf.setPageSize(QPageSize::A4);
}

Result<void> Paper::paint(QPainter& painter, const Shot& shot) {
  const bool isHandout = context_.settings.isHandout;
  const QSizeF size =
      QSizeF(context_.size)
          .scaled(bodyArea.width(), isHandout ? tallestOfThree : tallestSlide, Qt::KeepAspectRatio);
  Canvas paper(painter, *findTheme(QStringLiteral("light")), Scale(bodyArea.size()));
  if (!isHandout || pages_ == 0 || top_ + size.height() > bodyArea.bottom()) {
    beginPage(paper);
  }
  TextLog log;
  paintSlide(paper, shot.frame, size, log);
  if (isHandout) {
    return paintWords(paper, log.addresses(), addressSize).map([this] { top_ += gapUnderSlide; });
  }
  top_ += gapUnderSlide;
  return paintWords(paper, notesUnder(shot) + u'\n' + log.addresses(), notesSize).map([&] {
    paintRules(paper, top_);
  });
}

void Paper::paintSlide(Canvas& canvas, const Frame& frame, QSizeF size, TextLog& log) {
  const QRectF area({bodyArea.center().x() - size.width() / 2, top_}, size);
  const double zoom = size.width() / context_.size.width();
  QPainter& painter = canvas.painter();
  painter.save();
  painter.translate(area.topLeft());
  painter.scale(zoom, zoom);
  paintExported(frame, painter, context_.size, &log);
  painter.restore();
  canvas.outline(area, canvas.theme().outline, 0, 3);
  top_ = area.bottom() + 20;
}

Result<void> Paper::paintWords(Canvas& canvas, const QString& words, double size) {
  const double leading = size * 1.5;
  QTextOption wrapping(context_.settings.isHandout ? Qt::AlignHCenter : Qt::AlignLeft);
  wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  for (const QString& paragraph :
       words.trimmed().isEmpty() ? QStringList() : words.trimmed().split(u'\n')) {
    QTextLayout layout(paragraph, fontOf(Face::Sans, size));
    layout.setTextOption(wrapping);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
      line.setLineWidth(bodyArea.width());
      if (top_ + leading > bodyArea.bottom()) {
        beginPage(canvas);
      }
      if (pages_ > mostExportedPages) {
        return refuse(
            tr("The notes take the PDF over the limit of %L1 pages.").arg(mostExportedPages));
      }
      if (context_.job.isCancelled()) {
        return cancelledExport();
      }
      canvas.painter().setPen(canvas.theme().text);
      line.draw(&canvas.painter(), {bodyArea.left(), top_});
      top_ += leading;
    }
  }
  return {};
}

void Paper::beginPage(Canvas& canvas) {
  if (pages_ > 0) {
    pdf_.newPage();
  }
  top_ = bodyArea.top();
  TextStyle style{.colour = canvas.theme().muted,
                  .size = 40,
                  .align = Qt::AlignLeft,
                  .overflow = Overflow::Elide};
  canvas.text(headerArea.adjusted(0, 0, -200, 0), context_.title, style);
  style.align = Qt::AlignRight;
  canvas.text(headerArea, QString::number(++pages_), style);
}

} // namespace katascope
