#pragma once

#include "core/kata/ColouredLines.h"

#include <QHash>
#include <QImage>

#include <map>
#include <memory>

struct cmark_node;

namespace katascope {

/// GitHub's Markdown, parsed by cmark-gfm. HTML in it is text, and an image is its description
/// unless it has been given.
class Markdown {
public:
  explicit Markdown(const QString& text);

  cmark_node* root() const { return root_.get(); }
  /// For the owner to colour before the slide is shared. Only those that name a language.
  std::vector<CodeToColour> codeBlocks();
  const ColouredLines& codeOf(cmark_node* block) const { return code_.at(block); }
  std::vector<cmark_node*> codeNodes() const;
  /// Of all its images, given or not.
  QStringList imageNames() const;
  /// For the owner to call before the slide is shared.
  void setImage(const QString& name, const QImage& image) { images_[name] = image; }
  bool hasImages() const { return !images_.isEmpty(); }
  /// Null unless the node is an image that has been given.
  QImage imageOf(cmark_node* node) const;

private:
  std::shared_ptr<cmark_node> root_;
  std::map<cmark_node*, ColouredLines> code_;
  QHash<QString, QImage> images_;
};

std::vector<cmark_node*> childrenOf(cmark_node* node);
/// Such as "paragraph" or "table_row". Only this tells the extensions' nodes apart.
std::string_view kindOf(cmark_node* node);
/// The node's own text, if it is a leaf. A line break is one character.
QString literalOf(cmark_node* node);
/// Of a link or an image.
QString addressOf(cmark_node* node);
/// All the text in the node, a block a line.
QString plainTextOf(cmark_node* node);

} // namespace katascope
