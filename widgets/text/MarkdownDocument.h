#pragma once

#include "widgets/stage/Theme.h"
#include "widgets/text/Markdown.h"

#include <QTextDocument>
#include <QTextFormat>

namespace katascope {

/// The properties of a block that Qt does not draw, and MarkdownPage does.
enum BlockProperty {
  ListMarker = QTextFormat::UserProperty,
  /// The left edge of the innermost quotation.
  QuoteEdge,
  IsCode,
  IsRule,
};

/// Above and below the text of a table's cell, as a share of the size.
constexpr double cellPadding = 0.2;

/// Fills an empty document with text alone, so that it has nothing to load.
void fillDocument(QTextDocument& document, const Markdown& markdown, const Theme& theme,
                  double size, Qt::Alignment align);

/// The plain text before the first item of a list, and then from each item to the next.
QStringList splitAtItems(const Markdown& markdown);

} // namespace katascope
