#include "core/poker/follow/Holdings.h"

#include "core/kata/Text.h"

#include <algorithm>
#include <sstream>

namespace katascope::poker {
namespace {

using trace::Value;
using Group = std::vector<Card>;
using RankCounts = std::vector<std::pair<std::string, int>>;

/// "Rank.KING" is "king".
std::string wordOf(const Value& value) {
  return lowered(value.text.substr(value.text.rfind('.') + 1));
}

/// Programs number the two as 2, or by its place among the ranks as 0 or 1.
bool namesRank(const std::string& word, Rank rank, int two) {
  const std::string letter = lowered(textOf(Card{rank})).substr(0, 1);
  return word == std::to_string(valueOf(rank) - 2 + two) || word == nameOf(rank) ||
         (word == letter && rank >= Rank::Ten);
}

bool namesSuit(const std::string& word, Suit suit) {
  const std::string_view name = nameOf(suit);
  return word == name || word == name.substr(0, 1) || word == name.substr(0, name.size() - 1) ||
         word == symbolOf(suit);
}

/// A text is a card's face, and a number is as the program counts. Nothing unless just one fits.
std::optional<Card> cardNamed(const std::vector<Value>& parts, const Hands& dealt, int two) {
  Group fitting;
  for (const FiveCards& hand : dealt) {
    std::ranges::copy_if(hand, std::back_inserter(fitting), [&](Card card) {
      return std::ranges::any_of(parts,
                                 [&](const Value& part) {
                                   return namesRank(wordOf(part), card.rank,
                                                    part.kind == Value::Kind::Text ? 2 : two);
                                 }) &&
             std::ranges::any_of(
                 parts, [&](const Value& part) { return namesSuit(wordOf(part), card.suit); });
    });
  }
  return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

std::optional<Group> cardsInText(const std::string& text, const Hands& dealt) {
  Group cards;
  std::istringstream words(lowered(text));
  for (std::string word; words >> word;) {
    const auto card = cardNamed(
        {{.text = word.substr(0, word.size() - 1)}, {.text = word.substr(word.size() - 1)}}, dealt,
        2);
    if (!card && !word.ends_with(':')) {
      return std::nullopt;
    }
    cards.insert(cards.end(), card ? 1 : 0, card.value_or(Card()));
  }
  return cards;
}

/// Nothing if any part is no card.
std::optional<CardGroups> groupsIn(const Value& value, const Hands& dealt, int two) {
  if (!value.isCollection()) {
    const auto cards = cardsInText(value.text, dealt);
    return cards && !cards->empty() ? std::optional(CardGroups{*cards}) : std::nullopt;
  }
  const bool mayBeCard = value.items.size() == 2 || (!value.keys.empty() && value.items.size() < 5);
  if (const auto card = mayBeCard ? cardNamed(value.items, dealt, two) : std::nullopt) {
    return CardGroups{{*card}};
  }
  CardGroups groups;
  bool areSingle = value.keys.empty();
  for (const Value& item : value.items) {
    const auto inner = groupsIn(item, dealt, two);
    if (!inner) {
      return std::nullopt;
    }
    groups.insert(groups.end(), inner->begin(), inner->end());
    areSingle = areSingle && inner->size() == 1 && inner->front().size() == 1 &&
                (item.items.size() != 1 || !item.isList());
  }
  for (; areSingle && groups.size() > 1; groups.erase(groups.begin() + 1)) {
    groups.front().push_back(groups[1].front());
  }
  return groups;
}

int countIn(const Value& value) {
  return value.kind == Value::Kind::Word && value.text.size() == 1 ? value.text[0] - '0' : -1;
}

/// A map, a count for each rank in turn, or pairs in either order.
std::vector<RankCounts> readingsOf(const Value& value) {
  std::vector<RankCounts> readings(2);
  for (std::size_t at = 0; at < value.items.size(); ++at) {
    const Value& item = value.items[at];
    if (!value.keys.empty()) {
      readings[0].emplace_back(wordOf(value.keys[at]), countIn(item));
    } else if (item.items.size() == 2) {
      readings[0].emplace_back(wordOf(item.items[0]), countIn(item.items[1]));
      readings[1].emplace_back(wordOf(item.items[1]), countIn(item.items[0]));
    } else {
      readings[0].emplace_back(std::to_string(at),
                               value.items.size() >= rankCount ? countIn(item) : -1);
    }
  }
  return readings;
}

CardGroups groupsOf(const RankCounts& counts, const FiveCards& hand, int two) {
  CardGroups groups;
  for (const auto& [word, count] : counts) {
    Group cards;
    for (const Card card : hand) {
      if (namesRank(word, card.rank, two) && std::ssize(cards) < count) {
        cards.push_back(card);
      }
    }
    if (std::ssize(cards) != count) {
      return {};
    }
    groups.insert(groups.end(), cards.empty() ? 0 : 1, cards);
  }
  return groups;
}

std::size_t sizeOf(const CardGroups& groups) {
  std::size_t size = 0;
  for (const Group& group : groups) {
    size += group.size();
  }
  return size;
}

} // namespace

std::optional<int> numberOfTwoIn(const Value& value, const Hands& dealt) {
  const auto fits = [&](int two) { return sizeOf(cardsIn(value, dealt, two)) >= handSize; };
  const std::array numbers{2, 0, 1};
  return std::ranges::count_if(numbers, fits) == 1
             ? std::optional(*std::ranges::find_if(numbers, fits))
             : std::nullopt;
}

CardGroups cardsIn(const Value& value, const Hands& dealt, int two) {
  return groupsIn(value, dealt, two).value_or(CardGroups());
}

CardGroups groupsCountedBy(const Value& value, const Hands& hands) {
  std::vector<CardGroups> fits;
  for (const RankCounts& counts : readingsOf(value)) {
    for (const FiveCards& hand : hands) {
      for (const int two : {2, 0, 1}) {
        const CardGroups groups = groupsOf(counts, hand, two);
        const bool isPlainMap = two == 2 && !value.keys.empty();
        if (isPlainMap ? !groups.empty() : sizeOf(groups) == handSize) {
          fits.push_back(groups);
          break;
        }
      }
    }
  }
  return fits.size() == 1 ? fits.front() : CardGroups();
}

} // namespace katascope::poker
