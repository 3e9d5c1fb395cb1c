#include "widgets/talk/Markdown.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

namespace katascope::markdown {
namespace {

using Kind = Block::Kind;

Runs runsOf(const QTextBlock& block) {
  Runs runs;
  for (auto part = block.begin(); !part.atEnd(); ++part) {
    const QTextCharFormat format = part.fragment().charFormat();
    if (format.isImageFormat()) {
      runs.push_back({.text = format.stringProperty(QTextFormat::ImageAltText), .italic = true});
      continue;
    }
    // Qt reads _this_ as underlined, where other readers of Markdown emphasise it.
    runs.push_back({.text = part.fragment().text(),
                    .bold = format.fontWeight() > QFont::Normal,
                    .italic = format.fontItalic() || (format.fontUnderline() && !format.isAnchor()),
                    .struck = format.fontStrikeOut(),
                    .code = format.fontFixedPitch(),
                    .link = format.isAnchor()});
  }
  return runs;
}

Kind kindOf(const QTextBlockFormat& format) {
  if (format.hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth)) {
    return Kind::Rule;
  }
  if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
    const QString language = format.stringProperty(QTextFormat::BlockCodeLanguage).toLower();
    return language == u"cpp" || language == u"c++" ? Kind::Cpp : Kind::Code;
  }
  if (format.headingLevel() > 0) {
    return Kind::Heading;
  }
  return format.intProperty(QTextFormat::BlockQuoteLevel) > 0 ? Kind::Quote : Kind::Paragraph;
}

QString markerOf(const QTextBlock& block) {
  const QTextList* list = block.textList();
  if (!list) {
    return {};
  }
  if (const auto box = block.blockFormat().marker();
      box != QTextBlockFormat::MarkerType::NoMarker) {
    return box == QTextBlockFormat::MarkerType::Checked ? QStringLiteral("✓") : QStringLiteral("○");
  }
  return list->format().style() == QTextListFormat::ListDecimal ? list->itemText(block)
                                                                : QStringLiteral("•");
}

void addBlock(std::vector<Block>& blocks, const QTextBlock& source) {
  const QTextList* list = source.textList();
  Block block{kindOf(source.blockFormat()),
              {runsOf(source)},
              list ? list->format().indent() : source.blockFormat().indent(),
              markerOf(source)};
  // Once a list has held code, Qt marks its later items as code too.
  if (list && block.isCode()) {
    block.kind = Kind::Paragraph;
  }
  if (block.isCode()) {
    if (!blocks.empty() && blocks.back().kind == block.kind) {
      blocks.back().cells.front().front().text += u'\n' + source.text();
      return;
    }
    block.cells = {{{source.text()}}};
  } else if (source.text().isEmpty() && block.kind != Kind::Rule) {
    return;
  }
  blocks.push_back(std::move(block));
}

void addTable(std::vector<Block>& blocks, const QTextTable& table) {
  for (int row = 0; row < table.rows(); ++row) {
    Block& block = blocks.emplace_back(Block{row == 0 ? Kind::HeaderRow : Kind::Row});
    for (int column = 0; column < table.columns(); ++column) {
      Runs& runs = block.cells.emplace_back();
      // Qt sometimes puts an empty block before a cell's text.
      for (auto part = table.cellAt(row, column).begin(); !part.atEnd(); ++part) {
        std::ranges::move(runsOf(part.currentBlock()), std::back_inserter(runs));
      }
    }
  }
}

} // namespace

std::vector<Block> parse(const QString& source) {
  // The document is never laid out or painted, which is when Qt would fetch its images.
  QTextDocument document;
  document.setMarkdown(source,
                       {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
  std::vector<Block> blocks;
  for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
    if (const auto* table = qobject_cast<QTextTable*>(part.currentFrame())) {
      addTable(blocks, *table);
    } else {
      addBlock(blocks, part.currentBlock());
    }
  }
  return blocks;
}

QString plainText(const Runs& runs) {
  QString text;
  for (const Run& run : runs) {
    text += run.text;
  }
  return text;
}

} // namespace katascope::markdown
