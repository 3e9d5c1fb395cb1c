#include "core/poker/reader/Punctuation.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace katascope::poker {
namespace {

using Kind = Token::Kind;
using Tokens = std::vector<Token>;

/// It has words, and they are neither labels of its cards nor short enough to be mistyped ones.
bool isRemark(std::span<const Token> inside) {
  const auto has = [&](Kind kind) { return std::ranges::count(inside, kind, &Token::kind) > 0; };
  const bool wordy = std::ranges::any_of(
      inside, [](const Token& token) { return token.kind == Kind::Word && token.span.length > 3; });
  return has(Kind::Card) ? wordy && !has(Kind::Colon) && !has(Kind::Open) : has(Kind::Word);
}

void dropRemarks(std::string_view text, Tokens& tokens, Warnings& warnings) {
  for (auto token = tokens.begin(); token != tokens.end();) {
    const std::string_view spelling = token->span.in(text);
    auto end = token;
    if (token->kind == Kind::Word && lowered(spelling) == "shows") {
      const bool isLabel = token + 1 != tokens.end() && token[1].kind == Kind::Colon &&
                           (token == tokens.begin() || token[-1].kind != Kind::Word);
      end += isLabel ? 0 : 1;
    } else if (spelling == "(") {
      const auto close = std::find_if(
          token, tokens.end(), [&](const Token& later) { return later.span.in(text) == ")"; });
      end = close != tokens.end() && isRemark({token + 1, close}) ? close + 1 : token;
    }
    if (end == token) {
      ++token;
      continue;
    }
    const TextSpan span{token->span.offset, end[-1].span.end() - token->span.offset};
    warnings.push_back(diagnose(text, span, quote(span.in(text)) + " was skipped, as a remark."));
    token = tokens.erase(token, end);
  }
}

/// The quote marks between two tokens.
int quotesIn(std::string_view gap) {
  int count = 0;
  for (; !gap.empty(); gap.remove_prefix(utf8::first(gap).size)) {
    count += isQuoteMark(utf8::first(gap).code) ? 1 : 0;
  }
  return count;
}

std::string_view gapBefore(std::string_view text, const Tokens& tokens, std::size_t index) {
  const std::size_t start = index == 0 ? 0 : tokens[index - 1].span.end();
  return text.substr(start,
                     index < tokens.size() ? tokens[index].span.offset - start : text.size());
}

void bracketQuotedHands(std::string_view text, Tokens& tokens) {
  std::vector<std::pair<std::size_t, std::size_t>> hands;
  std::optional<std::size_t> opened;
  for (std::size_t i = 0; i <= tokens.size(); ++i) {
    const std::string_view gap = gapBefore(text, tokens, i);
    const bool apostrophe = i > 0 && i < tokens.size() && tokens[i].kind == Kind::Word &&
                            tokens[i - 1].kind == Kind::Word && utf8::length(gap) == 1;
    for (int quotes = apostrophe ? 0 : quotesIn(gap); quotes > 0; --quotes) {
      if (opened && i > *opened + 1 &&
          std::ranges::all_of(std::span(tokens).subspan(*opened, i - *opened),
                              [](const Token& token) { return token.kind == Kind::Card; })) {
        hands.emplace_back(*opened, i);
      }
      opened = opened ? std::nullopt : std::optional(i);
    }
  }
  for (const auto& hand : std::views::reverse(hands)) {
    const auto first = static_cast<std::ptrdiff_t>(hand.first);
    const auto end = static_cast<std::ptrdiff_t>(hand.second);
    tokens.insert(tokens.begin() + end, {Kind::Close, {}, {tokens[end - 1].span.end(), 0}});
    tokens.insert(tokens.begin() + first, {Kind::Open, {}, {tokens[first].span.offset, 0}});
  }
}

void divideLines(std::string_view text, Tokens& tokens) {
  Tokens divided;
  bool afterCards = false;
  bool onNewLine = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    onNewLine = afterCards &&
                (onNewLine || gapBefore(text, tokens, i).find('\n') != std::string_view::npos);
    if (onNewLine && token.kind != Kind::Close && token.kind != Kind::Divider) {
      divided.push_back({Kind::Divider, {}, token.span});
      afterCards = onNewLine = false;
    }
    divided.push_back(token);
    afterCards = token.kind == Kind::Card || (afterCards && token.kind != Kind::Divider);
  }
  tokens = std::move(divided);
}

} // namespace

void readPunctuation(std::string_view text, std::vector<Token>& tokens, Warnings& warnings) {
  // Nearly every line of a large file has only cards, labels and dividers.
  static constexpr auto marks = [] {
    std::array<bool, 256> table{};
    for (const unsigned char c : std::string_view("\"'`(\nwW\xE2\xC2")) {
      table[c] = true;
    }
    return table;
  }();
  if (std::ranges::none_of(text, [](unsigned char c) { return marks[c]; })) {
    return;
  }
  if (text.find_first_of("\"'`\xE2\xC2") != std::string_view::npos) {
    bracketQuotedHands(text, tokens);
  }
  dropRemarks(text, tokens, warnings);
  if (text.find('\n') != std::string_view::npos) {
    divideLines(text, tokens);
  }
}

} // namespace katascope::poker
