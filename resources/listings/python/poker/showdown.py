from collections.abc import Callable
from typing import NamedTuple

from ladder import Category

EVERY_CARD = [0, 1, 2, 3, 4]
TIE_BREAKS = [EVERY_CARD, [0, 2, 3, 4], [0, 2, 4], [0, 3, 4], [0], EVERY_CARD, [0, 3], [0, 4], [0]]


class Ranked(NamedTuple):
    category: Category
    # Of the best five, from the most to the least significant.
    values: list[int]


class Contest:
    def __init__(self, hands: dict[int, Ranked]) -> None:
        self.hands = hands

    def left(self) -> list[int]:
        return list(self.hands)

    def category(self) -> Category:
        return self.hands[self.left()[0]].category

    def keep_best_category(self) -> None:
        self.keep_best(lambda hand: hand.category)

    def keep_highest_at(self, place: int) -> None:
        self.keep_best(lambda hand: hand.values[place])

    def keep_best(self, worth: Callable[[Ranked], int]) -> None:
        best = max(map(worth, self.hands.values()))
        self.hands = {seat: hand for seat, hand in self.hands.items() if worth(hand) == best}


# listing: begin
def showdown(hands: Contest) -> list[int]:
    # @category
    hands.keep_best_category()
    best = hands.category()
    for place in TIE_BREAKS[best]:
        if len(hands.left()) == 1:
            break
        # @card
        hands.keep_highest_at(place)
    # @winners
    return hands.left()
# listing: end
