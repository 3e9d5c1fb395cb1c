from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, Optional


class Card(NamedTuple):
    value: int
    suit: str


Hand = list[Card]


@dataclass
class Facts:
    of_value: Counter[int] = field(default_factory=Counter)
    groups: Counter[int] = field(default_factory=Counter)
    flush: Optional[str] = None
    straight: Optional[int] = None
    straight_flush: Optional[int] = None


def five_of_a_suit(hand: Hand) -> Optional[str]:
    suit, count = Counter(card.suit for card in hand).most_common(1)[0]
    return suit if count >= 5 else None


def five_in_a_row(hand: Hand, low: bool) -> Optional[int]:
    values = {card.value for card in hand}
    if low and 14 in values:
        values.add(1)
    return max((top for top in values if values >= set(range(top - 4, top + 1))), default=None)


def suited_row(hand: Hand, low: bool) -> Optional[int]:
    return five_in_a_row([card for card in hand if card.suit == five_of_a_suit(hand)], low)


# listing: begin
def examine(hand: Hand, low: bool) -> Facts:
    # @start
    f = Facts()
    # @deal
    for card in hand:
        # @values
        f.of_value[card.value] += 1
    for count in f.of_value.values():
        # @counts
        f.groups[count] += 1
    # @flush
    f.flush = five_of_a_suit(hand)
    # @straight
    f.straight = five_in_a_row(hand, low)
    f.straight_flush = suited_row(hand, low)
    return f
# listing: end
