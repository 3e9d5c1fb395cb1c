#pragma once

#include "widgets/stage/Theme.h"
#include "widgets/text/Markdown.h"

#include <QTextDocument>
#include <QTextFormat>

namespace katascope {

/// The properties that Qt does not draw, and MarkdownPage does.
enum BlockProperty {
  ListMarker = QTextFormat::UserProperty,
  /// The left edge of the innermost quotation.
  QuoteEdge,
  IsCode,
  IsRule,
  /// Of a character that keeps the room for one.
  ShownImage,
};

/// How large, and where, in pixels.
struct TextSetting {
  double size = 0;
  /// Centred text is a subtitle, which keeps its line breaks.
  Qt::Alignment align = Qt::AlignLeft;
  /// The width of the text, and the height that an image may take.
  QSizeF room{};
  /// How large an image is drawn, at most, to its own pixels.
  double imageZoom = 1;
  /// A block that is drawn elsewhere.
  cmark_node* leftOut = nullptr;
};

/// Above and below the text of a table's cell, as a share of the size.
constexpr double cellPadding = 0.2;

/// Fills an empty document in a way that leaves it nothing to load.
void fillDocument(QTextDocument& document, const Markdown& markdown, const Theme& theme,
                  const TextSetting& setting);

/// The plain text before the first item of a list, and then from each item to the next.
QStringList splitAtItems(const Markdown& markdown);

} // namespace katascope
