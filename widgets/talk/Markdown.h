#pragma once

#include <QString>

#include <vector>

namespace katascope::markdown {

/// A stretch of text in one style.
struct Run {
  QString text;
  bool bold = false;
  bool italic = false;
  bool struck = false;
  bool code = false;
  bool link = false;
};

using Runs = std::vector<Run>;

struct Block {
  enum class Kind { Paragraph, Heading, Quote, Code, Cpp, Row, HeaderRow, Rule };

  Kind kind = Kind::Paragraph;
  /// A table's row has several. Code has one, with its lines joined by line feeds.
  std::vector<Runs> cells{};
  /// How many lists it stands in.
  int depth = 0;
  /// Such as "•" or "2.", for an item of a list.
  QString marker{};

  bool isCode() const { return kind == Kind::Code || kind == Kind::Cpp; }
  bool isRow() const { return kind == Kind::Row || kind == Kind::HeaderRow; }
};

/// GitHub's Markdown as text and styles alone, so that nothing is left that could load a file or an
/// address. An image becomes its description, and HTML stays as typed.
std::vector<Block> parse(const QString& source);

QString plainText(const Runs& runs);

} // namespace katascope::markdown
