#include "widgets/text/Markdown.h"

#include "core/kata/Text.h"

#include <cmark-gfm-core-extensions.h>

#include <mutex>

namespace katascope {
namespace {

cmark_node* parsed(const QByteArray& text) {
  // The table extension changes the library's tables of special characters as it parses.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(
      cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
  for (const char* name : {"table", "strikethrough", "autolink", "tasklist"}) {
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  }
  cmark_parser_feed(parser.get(), text.constData(), text.size());
  return cmark_parser_finish(parser.get());
}

/// In the order of the text. An empty kind stands for any.
std::vector<cmark_node*> nodesIn(cmark_node* node, std::string_view kind) {
  std::vector<cmark_node*> nodes(kind.empty() || kindOf(node) == kind ? 1 : 0, node);
  for (cmark_node* child : childrenOf(node)) {
    std::ranges::copy(nodesIn(child, kind), std::back_inserter(nodes));
  }
  return nodes;
}

} // namespace

Markdown::Markdown(const QString& text) : root_(parsed(text.toUtf8()), cmark_node_free) {
  // cmark makes a node's text when it is first asked for, which must not be on two threads at once.
  for (cmark_node* node : nodesIn(root(), {})) {
    cmark_node_get_literal(node);
    cmark_node_get_url(node);
  }
  for (cmark_node* node : codeNodes()) {
    const std::vector<std::string_view> lines = splitLines(cmark_node_get_literal(node));
    code_[node] = {{lines.begin(), lines.end()}};
  }
}

std::vector<cmark_node*> Markdown::codeNodes() const {
  return nodesIn(root(), "code_block");
}

QStringList Markdown::imageNames() const {
  QStringList names;
  std::ranges::transform(nodesIn(root(), "image"), std::back_inserter(names), addressOf);
  names.removeDuplicates();
  return names;
}

QImage Markdown::imageOf(cmark_node* node) const {
  return kindOf(node) == "image" ? images_.value(addressOf(node)) : QImage();
}

std::vector<CodeToColour> Markdown::codeBlocks() {
  std::vector<CodeToColour> blocks;
  for (auto& [node, code] : code_) {
    const std::string_view info = cmark_node_get_fence_info(node);
    if (const std::string_view language = info.substr(0, info.find_first_of(" ,{"));
        !language.empty()) {
      blocks.push_back({lowered(language), &code});
    }
  }
  return blocks;
}

std::vector<cmark_node*> childrenOf(cmark_node* node) {
  std::vector<cmark_node*> children;
  for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
       child = cmark_node_next(child)) {
    children.push_back(child);
  }
  return children;
}

std::string_view kindOf(cmark_node* node) {
  return cmark_node_get_type_string(node);
}

QString literalOf(cmark_node* node) {
  if (kindOf(node) == "softbreak" || kindOf(node) == "linebreak") {
    return kindOf(node) == "softbreak" ? QChar(QChar::Space) : QChar(QChar::LineSeparator);
  }
  return QString::fromUtf8(cmark_node_get_literal(node));
}

QString addressOf(cmark_node* node) {
  return QString::fromUtf8(cmark_node_get_url(node));
}

QString plainTextOf(cmark_node* node) {
  QString text = literalOf(node);
  for (cmark_node* child : childrenOf(node)) {
    text += plainTextOf(child);
  }
  const bool isBlock = (cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK;
  return isBlock && !text.endsWith(u'\n') ? text + u'\n' : text;
}

} // namespace katascope
