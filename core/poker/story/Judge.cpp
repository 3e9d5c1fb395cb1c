#include "core/poker/story/Judge.h"

#include "core/kata/Text.h"
#include "core/poker/Ranker.h"
#include "core/poker/reader/Reader.h"

#include <bit>

namespace katascope::poker::exhibit {
namespace {

static_assert(NoAnswer == categoryCount, "The story's categories follow the true ones in order.");

std::string wordFor(Category category) {
  return category == NoAnswer ? "no answer" : std::string(keyOf(allCategories.at(category)));
}

Hand handOf(CardSpan cards) {
  Hand hand;
  for (const poker::Card card : cards) {
    hand.add({card.value(), indexOf(card.suit)});
  }
  return hand;
}

Category truthOf(CardSpan cards) {
  return static_cast<Category>(indexOf(strengthOf(cards).category()));
}

story::Outcome compare(Code code, CardSpan cards, Category expected) {
  return {{textOf(cards), wordFor(expected), wordFor(code(handOf(cards)))}};
}

constexpr int handSize = 5;
using Places = std::array<int, handSize>;

/// Moves to the next choice of five places in the deck. False after the last.
bool advance(Places& places) {
  for (int i = 0; i < handSize; ++i) {
    if (++places[i] < (i + 1 < handSize ? places[i + 1] : deckSize)) {
      return true;
    }
    places[i] = i;
  }
  return false;
}

story::AnswerTable emptyTable() {
  story::AnswerTable table;
  for (const poker::Category category : allCategories) {
    table.answers.emplace_back(nameOf(category));
    table.cells.emplace_back(categoryCount);
  }
  return table;
}

} // namespace

Result<story::Outcome> Judge::tryOn(Code code, std::string_view input) {
  // Blank lines around the hand do not matter, but places in an error count them.
  const std::string_view line = trim(input);
  if (const std::size_t end = line.find_first_of("\r\n"); end != std::string_view::npos) {
    const std::string_view rest = trim(line.substr(end));
    return refuse(input, spanOf(rest, input),
                  quote(rest) + " is on a second line. Give just one hand, on one line.");
  }
  const auto cards = readHand(line);
  if (!cards) {
    const auto [offset, length] = cards.error().span;
    return refuse(input, {spanOf(line, input).offset + offset, length}, cards.error().message);
  }
  return compare(code, *cards, truthOf(*cards));
}

std::optional<story::Score> Judge::score(Code code) {
  const auto deck = fullDeck();
  story::Score score{.table = emptyTable()};
  Places places{0, 1, 2, 3, 4};
  do {
    std::array<poker::Card, handSize> cards;
    std::ranges::transform(places, cards.begin(), [&](int place) { return deck[place]; });
    const Category truth = truthOf(cards);
    const Category answer = code(handOf(cards));
    ++score.of;
    score.right += answer == truth ? 1 : 0;
    if (answer != NoAnswer) {
      story::AnswerCount& tally = score.table->cells[truth][answer];
      // The first hands are all twos and threes. A later one is more typical.
      if (std::has_single_bit(static_cast<unsigned>(++tally.count))) {
        tally.example = textOf(cards);
      }
    }
  } while (advance(places));
  return score;
}

std::optional<story::Figure> Judge::figure(Code /*code*/, const std::string& name) {
  return name == "mistakes" ? std::optional(story::Figure{.content = story::ScoreTable{}})
                            : std::nullopt;
}

Hand KataFixture::hand(const std::string& cards) {
  outcome = [version = code, cards] { return Judge::tryOn(version, cards); };
  return handOf(readHand(cards).value());
}

} // namespace katascope::poker::exhibit
