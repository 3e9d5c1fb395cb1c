#include "core/poker/reader/Reader.h"

#include "core/kata/Text.h"
#include "core/poker/reader/Punctuation.h"

#include <algorithm>
#include <utility>

namespace katascope::poker {
namespace {

// The kata's own two names are spelled its way, however they are typed.
std::string_view properName(std::string_view label) {
  const std::string name = lowered(label);
  if (name == "black") {
    return "Black";
  }
  return name == "white" ? "White" : label;
}

/// Words that may mean shared cards, in a label that is not one of the board's.
bool soundsShared(std::string_view label) {
  constexpr auto words = std::to_array<std::string_view>(
      {"board", "flop", "turn", "river", "table", "community", "common", "shared", "on"});
  std::string spaced = ' ' + lowered(label) + ' ';
  std::ranges::replace(spaced, '*', ' ');
  return std::ranges::any_of(words, [&](std::string_view word) {
    return spaced.find(' ' + std::string(word) + ' ') != std::string::npos;
  });
}

/// A hand history gives the whole board again at each street. This is what the street adds.
TokenSpan afterRepeatOf(const Cards& board, TokenSpan street) {
  int repeated = 0;
  TokenSpan rest = street;
  for (; !rest.empty() && repeated < board.size(); rest = rest.subspan(1)) {
    if (rest.front().kind == Token::Kind::Card && rest.front().card != board[repeated++]) {
      return street;
    }
  }
  return repeated == board.size() && repeated >= 3 ? rest : street;
}

TextSpan startOf(const Group& group, std::string_view line) {
  return group.label.empty() ? group.tokens.front().span : spanOf(group.label, line);
}

} // namespace

Result<void> LineParser::parse(std::string_view line) {
  deal_.hands.clear();
  deal_.board = {};
  warnings_.clear();
  dealt_ = 0;
  warnedOfSharing_ = false;
  tokenise(line, tokens_);
  readPunctuation(line, tokens_, warnings_);
  // The board comes first, since it counts towards every hand.
  Result<void> result =
      groupTokens(line, tokens_, groups_, warnings_).and_then([&] { return addBoard(line); });
  for (const Group& group : groups_) {
    if (result && !group.isBoard) {
      result = addHand(line, group);
    }
  }
  nameHands(deal_);
  return result;
}

Result<void> LineParser::addBoard(std::string_view line) {
  for (auto group = groups_.begin(); group != groups_.end(); ++group) {
    if (!group->isBoard) {
      continue;
    }
    const TextSpan label = startOf(*group, line);
    if (std::any_of(groups_.begin(), group, [&](const Group& before) {
          return lowered(before.label) == lowered(group->label);
        })) {
      return refuse(line, label, quote(group->label) + " comes twice. Give a deal one board.");
    }
    if (std::ranges::all_of(groups_, &Group::isBoard)) {
      Diagnostic error =
          diagnose(line, label,
                   quote(group->label) +
                       " has no hand to share it. Add one, as in As Kd | Board: 2c 7d Jh.");
      error.remedy = handPerLineRemedy();
      return Failure(error);
    }
    if (auto added = addCards(line, *group, deal_.board); !added) {
      return added;
    }
  }
  return {};
}

bool LineParser::heldACard() const {
  return std::ranges::count(tokens_, Token::Kind::Card, &Token::kind) > 0;
}

Result<void> LineParser::addHand(std::string_view line, const Group& group) {
  const TextSpan start = startOf(group, line);
  if (deal_.size() == maxHands) {
    return refuse(line, start,
                  quote(start.in(line)) + " starts one hand too many. The limit is " +
                      std::to_string(maxHands) + " hands a deal.");
  }
  const std::string_view name = group.label.empty() ? "" : properName(group.label);
  if (!name.empty() && std::ranges::count(deal_.hands, name, &Hand::name) == 1) {
    warnings_.push_back(
        diagnose(line, start, quote(name) + " names two hands. They were kept apart."));
  }
  if (!name.empty() && soundsShared(name)) {
    warnings_.push_back(
        diagnose(line, start,
                 quote(name) + " was read as a player. To share cards, put them all after Board:"));
  }
  Hand& hand = deal_.hands.emplace_back();
  hand.name = name;
  hand.labelled = !name.empty();
  return addCards(line, group, hand.cards);
}

Result<void> LineParser::addCards(std::string_view line, const Group& group, Cards& cards) {
  const Cards board = group.isBoard ? Cards() : deal_.board;
  for (const Token& token : group.isBoard ? afterRepeatOf(cards, group.tokens) : group.tokens) {
    if (token.kind != Token::Kind::Card) {
      continue;
    }
    const auto about = [&](std::string_view words) {
      return diagnose(line, token.span, quote(token.span.in(line)).append(words));
    };
    const std::uint64_t bit = std::uint64_t{1} << token.card.index();
    const bool seen = (dealt_ & bit) != 0;
    if (seen && cards.contains(token.card)) {
      return Failure(
          about(" comes twice in one hand. A deck has one of each card, so change one."));
    }
    if (seen && board.contains(token.card)) {
      return Failure(about(" is on the board too. A deck has one of each card, so change one."));
    }
    if (cards.size() + board.size() == Cards::capacity) {
      return Failure(about(
          " is an eighth card. A hand has 1 to 7 cards, board included. Put | between hands."));
    }
    if (seen && !std::exchange(warnedOfSharing_, true)) {
      warnings_.push_back(about(" is in two hands, as if dealt from more than one deck."));
    }
    dealt_ |= bit;
    cards.add(token.card);
  }
  return {};
}

Remedy handPerLineRemedy() {
  return {"deals", "blocks", "To give each hand and the board a line"};
}

Result<Deal> readDeal(std::string_view line) {
  LineParser parser;
  return parser.parse(line).map([&] { return parser.deal(); });
}

Result<Cards> readHand(std::string_view line) {
  return readDeal(line).and_then([&](const Deal& deal) -> Result<Cards> {
    if (deal.size() > 1) {
      return refuse(line, spanOf(trim(line), line),
                    quote(trim(line)) + " is " + std::to_string(deal.size()) +
                        " hands. Give just one, of 1 to 7 cards.");
    }
    return deal.cardsAt(0);
  });
}

} // namespace katascope::poker
