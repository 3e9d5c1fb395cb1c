#include "app/export/Rendering.h"
#include "app/export/writers/Writers.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace katascope {
namespace {

QString generatedSvg(const Frame& frame, QSize size) {
  QBuffer buffer;
  QSvgGenerator generator;
  generator.setOutputDevice(&buffer);
  generator.setSize(size);
  generator.setViewBox(QRect({}, size));
  QPainter painter(&generator);
  paintExported(frame, painter, size);
  painter.end();
  return QString::fromUtf8(buffer.data());
}

/// Replaces Qt's opening, which gives the size in millimetres and does not escape the title.
/// Ligatures are turned off, as on the stage: they would draw != as one sign.
void rewriteHead(QString& svg, QSize size, const QString& title, const QString& description) {
  const QString head = QStringLiteral(R"(<?xml version="1.0" encoding="UTF-8"?>)"
                                      "\n"
                                      R"(<svg width="%1" height="%2" viewBox="0 0 %1 %2" )"
                                      R"(style="font-variant-ligatures:none;font-kerning:none" )"
                                      R"(xmlns="http://www.w3.org/2000/svg" )"
                                      R"(xmlns:xlink="http://www.w3.org/1999/xlink">)"
                                      "\n<title>%3</title>\n<desc>%4</desc>\n")
                           .arg(QString::number(size.width()), QString::number(size.height()),
                                title.toHtmlEscaped(), description.toHtmlEscaped());
  svg.replace(0, svg.indexOf(u"<defs>"), head);
}

/// Without our fonts, a viewer would fall back on a serif, even for code.
void addFallbackFonts(QString& svg) {
  for (const auto& [face, fallbacks] :
       {std::pair{Face::Sans, QStringLiteral("Helvetica, Arial, sans-serif")},
        std::pair{Face::Mono, QStringLiteral("Menlo, monospace")}}) {
    const QString family = fontOf(face, 1).family();
    svg.replace(QStringLiteral(R"( font-family="%1" )").arg(family),
                QStringLiteral(R"( font-family="%1, %2" )").arg(family, fallbacks));
  }
}

class SvgWriter final : public Writer {
public:
  using Writer::Writer;

  Result<void> add(const Shot& shot) override {
    QString svg = generatedSvg(shot.frame, context().size);
    addFallbackFonts(svg);
    rewriteHead(svg, context().size, context().title,
                shot.frame.slide.wordsAt(shot.frame.moment.step));
    // Qt opens a group at each change of pen, used or not.
    svg.remove(QRegularExpression(QStringLiteral(R"(<g [^>]*>\s*</g>\s*)")));
    return context().staging.write(context().name.pathOf(shot.number, shot.page),
                                   withoutControls(svg).toUtf8());
  }
};

} // namespace

std::unique_ptr<Writer> makeSvgWriter(const WriterContext& context) {
  return std::make_unique<SvgWriter>(context);
}

} // namespace katascope
