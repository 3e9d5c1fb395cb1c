#include "widgets/text/MarkdownDocument.h"

#include "widgets/code/CodeLine.h"

#include <QTextBlock>
#include <QTextTable>

#include <cmark-gfm-core-extensions.h>

namespace katascope {
namespace {

/// Qt scales images coarsely, so it is given a clear one, and MarkdownPage draws the real one.
constexpr QLatin1StringView blankName("blank");

/// A link of any other kind is plain words, in a page and in a PDF alike.
bool isFollowed(const QUrl& url) {
  return url.isValid() &&
         (url.scheme() == u"http" || url.scheme() == u"https" || url.scheme() == u"mailto");
}

class DocumentFiller {
public:
  DocumentFiller(QTextDocument& document, const Markdown& markdown, const Theme& theme,
                 const TextSetting& setting)
      : cursor_(&document), markdown_(markdown), theme_(theme), setting_(setting),
        size_(setting.size) {}

  void addBlocks(cmark_node* parent, const QTextBlockFormat& format) {
    for (cmark_node* node : childrenOf(parent)) {
      if (node == setting_.leftOut) {
        continue;
      }
      const std::string_view kind = kindOf(node);
      if (kind == "list") {
        addList(node, format);
      } else if (kind == "block_quote") {
        QTextBlockFormat inner = indented(format, 0.8);
        inner.setProperty(QuoteEdge, format.leftMargin());
        addBlocks(node, inner);
      } else if (kind == "code_block") {
        addCode(node, format);
      } else if (kind == "table") {
        addTable(node, format);
      } else if (kind == "thematic_break") {
        QTextBlockFormat rule = format;
        rule.setProperty(IsRule, true);
        beginBlock(rule, 0);
      } else {
        addProse(node, format);
      }
    }
  }

private:
  QTextCharFormat inkOf(Face face, double scale, bool bold = false) const {
    QTextCharFormat ink;
    ink.setFont(fontOf(face, size_ * scale, bold));
    ink.setForeground(theme_.text);
    return ink;
  }

  QTextBlockFormat indented(QTextBlockFormat format, double letters) const {
    constexpr double deepest = 12;
    format.setLeftMargin(std::min(format.leftMargin() + size_ * letters, size_ * deepest));
    return format;
  }

  /// A document, and each cell of a table, starts with a block that is empty.
  void beginBlock(QTextBlockFormat format, double gap) {
    format.setTopMargin(cursor_.atStart() && blockIsUnused_ ? 0 : size_ * gap);
    if (!marker_.isEmpty()) {
      format.setProperty(ListMarker, std::exchange(marker_, {}));
    }
    std::exchange(blockIsUnused_, false) ? cursor_.setBlockFormat(format)
                                         : cursor_.insertBlock(format);
  }

  void addProse(cmark_node* node, QTextBlockFormat format) {
    const int level = cmark_node_get_heading_level(node);
    const QString words = plainTextOf(node);
    format.setLayoutDirection(words.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    if (words.isRightToLeft()) {
      format.setRightMargin(format.leftMargin());
    }
    const std::vector<cmark_node*> parts = childrenOf(node);
    const auto isImageOrSpace = [this](cmark_node* part) {
      return !markdown_.imageOf(part).isNull() || plainTextOf(part).trimmed().isEmpty();
    };
    if (!parts.empty() && marker_.isEmpty() && std::ranges::all_of(parts, isImageOrSpace)) {
      format.setAlignment(Qt::AlignHCenter);
    }
    beginBlock(format, 0.5);
    QTextCharFormat ink = inkOf(Face::Sans, level == 0 ? 1 : 1.25 - 0.05 * level, level > 0);
    ink.setForeground(level > 0 ? theme_.nowText : theme_.text);
    addInlines(node, ink);
  }

  /// Images in one paragraph share its width.
  void addImage(cmark_node* node, const QImage& image, const QTextCharFormat& ink) {
    const auto row = std::ranges::count(childrenOf(cmark_node_parent(node)), "image", kindOf);
    const int columns = cursor_.currentTable() ? cursor_.currentTable()->columns() : 1;
    const double width = (setting_.room.width() - cursor_.blockFormat().leftMargin()) /
                             static_cast<double>(row * columns) -
                         size_;
    const QSizeF size = QSizeF(image.size())
                            .scaled(QSizeF(width, setting_.room.height())
                                        .boundedTo(QSizeF(image.size()) * setting_.imageZoom),
                                    Qt::KeepAspectRatio);
    QTextImageFormat place;
    place.setName(blankName);
    place.setWidth(std::max(1.0, size.width()));
    place.setHeight(std::max(1.0, size.height()));
    place.setAnchorHref(ink.anchorHref());
    place.setProperty(ShownImage, image);
    cursor_.insertImage(place);
  }

  void addInlines(cmark_node* node, QTextCharFormat ink) {
    const std::string_view kind = kindOf(node);
    if (const QImage image = markdown_.imageOf(node); !image.isNull()) {
      addImage(node, image, ink);
      return;
    }
    if (kind == "softbreak" && setting_.align.testFlag(Qt::AlignHCenter)) {
      addWords(QChar(QChar::LineSeparator), ink);
      return;
    }
    if (kind == "strong") {
      ink.setFontWeight(QFont::Bold);
      ink.setForeground(theme_.nowText);
    } else if (kind == "emph" || kind == "image") {
      ink.setFontItalic(true);
    } else if (kind == "strikethrough") {
      ink.setFontStrikeOut(true);
    } else if (kind == "link" && isFollowed(QUrl(addressOf(node)))) {
      ink.setForeground(theme_.doneText);
      ink.setAnchorHref(QUrl(addressOf(node)).toString());
    } else if (kind == "code") {
      ink.setFont(fontOf(Face::Mono, ink.font().pixelSize() * 0.92, ink.font().bold()));
      ink.setForeground(theme_.literalText);
    }
    // Only a block of HTML has line feeds.
    addWords(
        literalOf(node).replace(u'\n', kind == "html_block" ? QChar::LineSeparator : QChar::Space),
        ink);
    for (cmark_node* child : childrenOf(node)) {
      addInlines(child, ink);
    }
  }

  void addWords(QString words, QTextCharFormat ink) {
    if (needsShaping(words)) {
      ink.setFontStyleStrategy(shaped(ink.font()).styleStrategy());
    }
    cursor_.insertText(words.replace(QChar::ParagraphSeparator, QChar::LineSeparator), ink);
  }

  void addList(cmark_node* list, const QTextBlockFormat& format) {
    const bool numbered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
    qint64 number = cmark_node_get_list_start(list);
    const auto digits =
        static_cast<double>(QString::number(number + std::ssize(childrenOf(list)) - 1).size());
    for (cmark_node* item : childrenOf(list)) {
      if (!marker_.isEmpty()) {
        beginBlock(format, 0.5); // An item that starts with a list.
      }
      marker_ = numbered ? QString::number(number++) + u'.' : QStringLiteral("•");
      if (kindOf(item) == "tasklist") {
        marker_ = cmark_gfm_extensions_get_tasklist_item_checked(item) ? u'☑' : u'☐';
      }
      const QTextBlockFormat inner = indented(format, numbered ? 0.8 + 0.62 * digits : 1.2);
      addBlocks(item, inner);
      if (!marker_.isEmpty()) {
        beginBlock(inner, 0.5);
      }
    }
  }

  void addCode(cmark_node* node, const QTextBlockFormat& outer) {
    const ColouredLines& code = markdown_.codeOf(node);
    QTextBlockFormat format = indented(outer, 0.5);
    format.setRightMargin(size_ * 0.5);
    format.setNonBreakableLines(true);
    format.setAlignment(Qt::AlignLeft);
    format.setLayoutDirection(Qt::LeftToRight);
    format.setProperty(IsCode, true);
    format.setBottomMargin(size_ * 0.9);
    beginBlock(format, 0.9);
    QTextCharFormat ink = inkOf(Face::Mono, 0.85);
    for (std::size_t line = 0; line < code.lines.size(); ++line) {
      cursor_.insertText(line > 0 ? QString(QChar::LineSeparator) : QString(), ink);
      for (const CodeRun& run : runsOf(code.at(line), theme_)) {
        ink.setForeground(run.colour);
        addWords(run.words, ink);
      }
    }
  }

  void addTable(cmark_node* node, const QTextBlockFormat& outer) {
    if (!marker_.isEmpty()) {
      beginBlock(outer, 0.5);
    }
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setLeftMargin(outer.leftMargin());
    format.setTopMargin(cursor_.atStart() ? 0 : size_ * 0.5);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    const std::vector<cmark_node*> rows = childrenOf(node);
    QTextTable* table = cursor_.insertTable(static_cast<int>(rows.size()),
                                            cmark_gfm_extensions_get_table_columns(node), format);
    for (int row = 0; row < table->rows(); ++row) {
      int column = 0;
      for (cmark_node* content : childrenOf(rows[row])) {
        addCell(table->cellAt(row, column), content,
                cmark_gfm_extensions_get_table_alignments(node)[column]);
        ++column;
      }
    }
    cursor_.movePosition(QTextCursor::End);
    blockIsUnused_ = true;
  }

  void addCell(QTextTableCell cell, cmark_node* content, std::uint8_t align) {
    QTextTableCellFormat padding;
    padding.setPadding(size_ * cellPadding);
    padding.setLeftPadding(size_ * 0.35);
    padding.setRightPadding(size_ * 0.35);
    cell.setFormat(padding);
    cursor_ = cell.firstCursorPosition();
    QTextBlockFormat format;
    const Qt::Alignment side = align == 'r' ? Qt::AlignRight : Qt::AlignLeft;
    format.setAlignment(align == 'c' ? Qt::AlignHCenter : side);
    cursor_.setBlockFormat(format);
    addInlines(content, inkOf(Face::Sans, 0.85, cell.row() == 0));
  }

  QTextCursor cursor_;
  const Markdown& markdown_;
  const Theme& theme_;
  const TextSetting& setting_;
  double size_;
  bool blockIsUnused_ = true;
  /// For the next block, which begins an item of a list.
  QString marker_;
};

} // namespace

void fillDocument(QTextDocument& document, const Markdown& markdown, const Theme& theme,
                  const TextSetting& setting) {
  QImage blank(1, 1, QImage::Format_ARGB32);
  blank.fill(Qt::transparent);
  document.addResource(QTextDocument::ImageResource, QUrl(blankName), blank);
  document.setUndoRedoEnabled(false);
  document.setDocumentMargin(0);
  document.setUseDesignMetrics(true);
  // The empty blocks round a table take their height from this.
  document.setDefaultFont(fontOf(Face::Sans, setting.size * 0.3));
  QTextBlockFormat format;
  format.setAlignment(setting.align);
  DocumentFiller(document, markdown, theme, setting).addBlocks(markdown.root(), format);
}

QStringList splitAtItems(const Markdown& markdown) {
  QTextDocument document;
  fillDocument(document, markdown, allThemes().front(), {28});
  QStringList pieces(1);
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().hasProperty(ListMarker)) {
      pieces.emplace_back();
    }
    pieces.back() += block.text().remove(QChar::ObjectReplacementCharacter) + u'\n';
  }
  return pieces;
}

} // namespace katascope
