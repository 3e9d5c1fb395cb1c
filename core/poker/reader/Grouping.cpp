#include "core/poker/reader/Grouping.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/poker/reader/Spelling.h"

#include <algorithm>

namespace katascope::poker {
namespace {

using Kind = Token::Kind;

int cardsAmong(TokenSpan tokens) {
  return static_cast<int>(std::ranges::count(tokens, Kind::Card, &Token::kind));
}

TextSpan spanOver(TokenSpan tokens) {
  return {tokens.front().span.offset, tokens.back().span.end() - tokens.front().span.offset};
}

template <typename Test>
TokenSpan takeWhile(TokenSpan& tokens, Test test) {
  const auto end = std::ranges::find_if_not(tokens, test, &Token::kind);
  const TokenSpan taken(tokens.begin(), end);
  tokens = tokens.subspan(taken.size());
  return taken;
}

bool startsWith(TokenSpan tokens, Kind kind) {
  return !tokens.empty() && tokens.front().kind == kind;
}

bool hasDigit(std::string_view word) {
  return word.find_first_of("0123456789") != std::string_view::npos;
}

bool isBracket(Kind kind) {
  return kind == Kind::Open || kind == Kind::Close;
}

bool namesTheBoard(std::string_view label) {
  constexpr auto names = std::to_array<std::string_view>(
      {"board", "boardcards", "community", "communitycards", "flop", "turn", "river", "table"});
  std::string name = lowered(label);
  std::erase_if(name, [](char c) { return c == ' ' || c == '*' || c == '_'; });
  return std::ranges::count(names, name) > 0;
}

class Grouper {
public:
  Grouper(std::string_view line, std::vector<Group>& groups, Warnings& warnings)
      : line_(line), groups_(groups), warnings_(warnings) {}

  /// What stands between two dividers.
  Result<void> addPart(TokenSpan rest) {
    const auto isCardOrBracket = [](Kind kind) { return kind == Kind::Card || isBracket(kind); };
    TokenSpan cards = takeWhile(rest, isCardOrBracket);
    Result<void> added = cardsAmong(cards) > 0 ? addCards({}, cards) : Result<void>();
    while (added && !rest.empty()) {
      const auto label = takeLabel(rest, cards);
      if (!label) {
        return Failure(label.error());
      }
      cards = takeWhile(rest, isCardOrBracket);
      if (cardsAmong(cards) == 0) {
        const auto next = rest.empty() ? label : takeLabel(rest, {});
        return !next ? Failure(next.error())
                     : refuse(line_, spanOf(*label, line_),
                              quote(*label) +
                                  " has no cards. Give some after the colon, such as As Kd.");
      }
      added = addCards(*label, cards);
    }
    return added;
  }

private:
  Failure notACard(const Token& token) const {
    const std::string_view word = token.span.in(line_);
    if (token.kind == Kind::Colon) {
      return refuse(line_, token.span,
                    quote(word) + " has no name before it. Write a label such as Black:");
    }
    return refuse(line_, token.span,
                  quote(word) + (isForeignCard(word)
                                     ? " is not among poker's 52 cards, which have no joker and no "
                                       "knight. Use a rank from 2 to 10, J, Q, K or A."
                                     : " is not a card. Give a rank (2 to 10, J, Q, K or A) and a "
                                       "suit (c, d, h or s), such as Td."));
  }

  Result<std::string_view> takeLabel(TokenSpan& rest, TokenSpan before) {
    const Token first = rest.front();
    const TokenSpan words = takeWhile(rest, [](Kind kind) { return kind == Kind::Word; });
    const bool hasColon = startsWith(rest, Kind::Colon);
    // A quote has no span. A word before one is no label.
    const bool beforeBracket = startsWith(rest, Kind::Open) && rest.front().span.length > 0;
    if (words.empty() || !(hasColon || beforeBracket)) {
      return notACard(first);
    }
    rest = rest.subspan(hasColon ? 1 : 0);
    const std::string_view label = spanOver(words).in(line_);
    if (label.find('\n') != std::string_view::npos) {
      return notACard(first); // Else a stray line would join the label below it.
    }
    const bool afterCards = !before.empty() && before.back().kind == Kind::Card;
    // With no divider before it, a label's first word could as well be a mistyped card.
    if (!namesTheBoard(label) && (words.size() > 1 || (!hasColon && afterCards))) {
      const std::string_view head = first.span.in(line_);
      const std::string tail = lowered(words.back().span.in(line_));
      const bool cardLike = utf8::length(head) <= 2 || hasDigit(head) || isForeignCard(head);
      const bool ownName = words.size() > 1 && (tail == "black" || tail == "white");
      if (tail == "board" || (cardLike && namesTheBoard(tail)) ||
          (afterCards && (cardLike || ownName))) {
        return notACard(first);
      }
      if (afterCards && !hasDigit(tail)) {
        warnings_.push_back(
            diagnose(line_, spanOver(words),
                     quote(label) + " was read as one name. Put | before it to be sure."));
      }
    }
    return label;
  }

  Result<void> addCards(std::string_view label, TokenSpan tokens) {
    const Group whole{label, tokens, cardsAmong(tokens), !label.empty() && namesTheBoard(label)};
    if (static_cast<std::size_t>(whole.cardCount) == tokens.size()) {
      groups_.push_back(whole);
      return {};
    }
    return whole.isBoard ? addBoard(whole) : addBracketed(whole);
  }

  /// The board ends after its first run of cards if bracketed hands follow it.
  Result<void> addBoard(const Group& whole) {
    const std::size_t before = groups_.size();
    TokenSpan rest = whole.tokens;
    takeWhile(rest, isBracket);
    const TokenSpan run = takeWhile(rest, [](Kind kind) { return kind == Kind::Card; });
    groups_.push_back({whole.label, run, cardsAmong(run), true});
    Result<void> added = addBracketed({{}, rest, cardsAmong(rest)});
    if (groups_.size() < before + 3) {
      groups_.resize(before);
      groups_.push_back(whole);
    }
    return added;
  }

  void warnOfJoining(TextSpan stray, bool quoted) {
    warnings_.push_back(diagnose(
        line_, stray,
        quote(stray.in(line_)) +
            (quoted ? " was read as part of the hand in quotes. Put | between hands."
                    : " and the cards in brackets were read as one hand. To share cards, put "
                      "them after Board:")));
  }

  Result<void> addBracketed(const Group& whole) {
    const std::size_t before = groups_.size();
    const bool afterBoard = whole.label.empty() && before > 0 && groups_.back().isBoard &&
                            std::to_address(groups_.back().tokens.end()) == whole.tokens.data();
    std::optional<TextSpan> stray;
    int depth = 0;
    bool isList = false;
    bool quoted = false;
    for (TokenSpan rest = whole.tokens; !rest.empty();) {
      const TokenSpan signs = takeWhile(rest, isBracket);
      const TokenSpan run = takeWhile(rest, [](Kind kind) { return kind == Kind::Card; });
      for (const Token& sign : signs) {
        depth += sign.kind == Kind::Open ? 1 : -1;
      }
      if (!signs.empty() && signs.back().kind == Kind::Open && run.size() > 1) {
        isList = isList || depth > 1;
        quoted = quoted || signs.back().span.length == 0;
        groups_.push_back({groups_.size() == before ? whole.label : "", run, cardsAmong(run)});
      } else if (!run.empty() && !stray) {
        stray = spanOver(run);
      }
    }
    if (groups_.size() < before + 2) {
      if (stray && groups_.size() > before && !afterBoard) {
        warnOfJoining(*stray, quoted);
      }
      groups_.resize(before);
      groups_.push_back(whole);
    } else if (stray) {
      return refuse(line_, *stray,
                    quote(stray->in(line_)) +
                        " is in none of the bracketed hands. Put it in one, or "
                        "start it with Board: to share it.");
    } else if (isList && !whole.label.empty()) {
      groups_[before].label = {};
      warnings_.push_back(diagnose(line_, spanOf(whole.label, line_),
                                   quote(whole.label) + " was skipped, as the name of the list."));
    }
    return {};
  }

  std::string_view line_;
  std::vector<Group>& groups_;
  Warnings& warnings_;
};

void halveTenBareCards(std::vector<Group>& groups) {
  if (groups.size() != 1 || groups[0].cardCount != 10 || !groups[0].label.empty()) {
    return;
  }
  const TokenSpan all = groups[0].tokens;
  std::size_t half = 5;
  while (cardsAmong(all.first(half)) < 5) {
    ++half;
  }
  groups = {{{}, all.first(half), 5}, {{}, all.subspan(half), 5}};
}

} // namespace

Result<void> groupTokens(std::string_view line, TokenSpan tokens, std::vector<Group>& groups,
                         Warnings& warnings) {
  groups.clear();
  // A row of a Markdown table has a bar at both ends.
  if (tokens.size() > 2 && startsWith(tokens, Kind::Divider) &&
      tokens.back().kind == Kind::Divider) {
    tokens = tokens.subspan(1, tokens.size() - 2);
  }
  Grouper grouper(line, groups, warnings);
  std::optional<TextSpan> divider;
  while (true) {
    const std::size_t before = groups.size();
    const TokenSpan part = takeWhile(tokens, [](Kind kind) { return kind != Kind::Divider; });
    if (const auto added = grouper.addPart(part); !added) {
      return added;
    }
    divider = tokens.empty() ? divider : tokens.front().span;
    if (groups.size() == before) {
      return divider ? refuse(line, *divider,
                              quote(divider->in(line)) +
                                  " needs a hand on each side, as in As Kd | Qh Qs.")
                     : refuse(line, spanOf(trim(line), line),
                              "There are no cards. Give a hand, such as As Kd Th 9c 2s.");
    }
    if (tokens.empty()) {
      halveTenBareCards(groups);
      return {};
    }
    tokens = tokens.subspan(1);
  }
}

} // namespace katascope::poker
